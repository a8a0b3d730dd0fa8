package dev.omok.server.contract;

import com.fasterxml.jackson.databind.BeanDescription;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationConfig;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.ser.BeanSerializer;
import com.fasterxml.jackson.databind.ser.BeanSerializerModifier;
import io.quarkus.runtime.StartupEvent;
import io.quarkus.runtime.annotations.RegisterForReflection;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.inject.spi.Bean;
import jakarta.enterprise.inject.spi.BeanManager;
import jakarta.inject.Singleton;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Context;
import java.lang.reflect.Method;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;

/**
 * Fails a test on a JVM where the native image would fail: on writing a record that no route's
 * signature reaches, and that has no {@code @RegisterForReflection} on or around it.
 */
@Singleton
final class ReflectionGuard extends BeanSerializerModifier {
  private static final long serialVersionUID = 1;
  private static final Set<Type> REGISTERED = new HashSet<>();

  void install(@Observes StartupEvent start, ObjectMapper mapper, BeanManager beans) {
    for (Bean<?> bean : beans.getBeans(Object.class)) {
      if (bean.getBeanClass().isAnnotationPresent(Path.class)) {
        for (Method route : bean.getBeanClass().getMethods()) {
          reach(route.getGenericReturnType());
          Stream.of(route.getParameters())
              .filter(parameter -> !parameter.isAnnotationPresent(Context.class))
              .forEach(parameter -> reach(parameter.getParameterizedType()));
        }
      }
    }
    mapper.registerModule(new SimpleModule("guard").setSerializerModifier(this));
  }

  @Override
  public JsonSerializer<?> modifySerializer(
      SerializationConfig config, BeanDescription bean, JsonSerializer<?> serializer) {
    Class<?> type = bean.getBeanClass();
    if (serializer instanceof BeanSerializer && !REGISTERED.contains(type) && !isMarked(type)) {
      throw new IllegalStateException(type + " needs @RegisterForReflection");
    }
    return serializer;
  }

  private static boolean isMarked(Class<?> type) {
    return type.isAnnotationPresent(RegisterForReflection.class)
        || (type.isMemberClass() && isMarked(type.getEnclosingClass()));
  }

  private static void reach(Type type) {
    if (!REGISTERED.add(type)) {
      return;
    }
    if (type instanceof ParameterizedType generic) {
      reach(generic.getRawType());
      Stream.of(generic.getActualTypeArguments()).forEach(ReflectionGuard::reach);
    } else if (type instanceof Class<?> plain && plain.isRecord()) {
      Stream.of(plain.getRecordComponents()).forEach(each -> reach(each.getGenericType()));
    }
  }
}
