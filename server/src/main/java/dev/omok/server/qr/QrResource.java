package dev.omok.server.qr;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import jakarta.validation.constraints.Pattern;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** Serves the site alone. It is a POST because a link can hold a transfer code, which is secret. */
@Path("/api/v1/qr")
public final class QrResource {
  /** The blank margin that the standard asks for, in modules. */
  private static final int QUIET_ZONE = 4;

  /** A browser writes its address in ASCII, and a host name has at most 253 characters. */
  record Link(
      @Pattern(regexp = "[!-~]{1,300}", message = "a link of up to 300 ASCII characters")
          String text) {}

  /** The side of the code, and an SVG path of its dark modules. */
  record Drawing(int size, String path) {}

  @POST
  @Operation(hidden = true)
  public Drawing draw(Link link) throws WriterException {
    ByteMatrix modules = Encoder.encode(link.text(), ErrorCorrectionLevel.M).getMatrix();
    return new Drawing(modules.getWidth() + 2 * QUIET_ZONE, path(modules));
  }

  private static String path(ByteMatrix modules) {
    StringBuilder path = new StringBuilder();
    for (int y = 0; y < modules.getHeight(); y++) {
      for (int x = 0; x < modules.getWidth(); x++) {
        if (modules.get(x, y) == 1) {
          path.append('M').append(x + QUIET_ZONE).append(' ').append(y + QUIET_ZONE);
          path.append("h1v1h-1z");
        }
      }
    }
    return path.toString();
  }
}
