package dev.omok.web.teavm;

import org.teavm.classlib.ResourceSupplier;
import org.teavm.classlib.ResourceSupplierContext;

/** Has TeaVM put the engine's network into the compiled module. */
public final class NetworkResource implements ResourceSupplier {
  @Override
  public String[] supplyResources(ResourceSupplierContext context) {
    return new String[] {"dev/omok/core/engine/network.bin"};
  }
}
