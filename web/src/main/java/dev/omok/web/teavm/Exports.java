package dev.omok.web.teavm;

import dev.omok.web.Device;
import org.teavm.jso.JSExport;

/** The one function that the compiled module gives to the Web Worker. */
public final class Exports {
  private static final Device DEVICE = new Device();

  private Exports() {}

  @JSExport
  public static String answer(String question) {
    return DEVICE.answer(question);
  }
}
