package dev.omok.server.platform.http;

import com.oracle.svm.core.annotate.Substitute;
import com.oracle.svm.core.annotate.TargetClass;
import io.netty.handler.ssl.ApplicationProtocolConfig;
import io.netty.handler.ssl.CipherSuiteFilter;
import io.netty.handler.ssl.SslContext;
import io.netty.handler.ssl.SslContextOption;
import io.netty.handler.ssl.SslProvider;
import java.security.PrivateKey;
import java.security.Provider;
import java.security.SecureRandom;
import java.security.cert.X509Certificate;
import java.util.Map;
import javax.net.ssl.KeyManagerFactory;
import javax.net.ssl.SSLException;
import javax.net.ssl.TrustManagerFactory;

/**
 * For the native image alone. Quarkus cuts Netty's way to OpenSSL, which the image lacks, but our
 * newer Netty has one more way than Quarkus knows of. The server makes no TLS call through Netty,
 * so that way is cut whole. Delete this together with the Netty version in pom.xml.
 */
@TargetClass(SslContext.class)
final class NoNettyTlsClient {
  private NoNettyTlsClient() {}

  @Substitute
  @SuppressWarnings({"TooManyParameters", "DoNotCallSuggester"}) // The signature is Netty's.
  static SslContext newClientContextInternal(
      SslProvider provider,
      Provider contextProvider,
      X509Certificate[] trusted,
      TrustManagerFactory trustManagers,
      X509Certificate[] chain,
      PrivateKey key,
      String keyPassword,
      KeyManagerFactory keyManagers,
      Iterable<String> ciphers,
      CipherSuiteFilter cipherFilter,
      ApplicationProtocolConfig protocolConfig,
      String[] protocols,
      long sessionCacheSize,
      long sessionTimeout,
      boolean startTls,
      boolean enableOcsp,
      SecureRandom random,
      String keyStoreType,
      String endpointIdentification,
      Map.Entry<SslContextOption<?>, Object>[] options)
      throws SSLException {
    throw new SSLException("The native image has no TLS client in Netty. Use java.net.http.");
  }
}
