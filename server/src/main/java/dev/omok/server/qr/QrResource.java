package dev.omok.server.qr;

import com.google.zxing.WriterException;
import com.google.zxing.qrcode.decoder.ErrorCorrectionLevel;
import com.google.zxing.qrcode.encoder.ByteMatrix;
import com.google.zxing.qrcode.encoder.Encoder;
import dev.omok.server.platform.http.Exchange;
import dev.omok.server.platform.http.Json;
import dev.omok.server.platform.http.Problem;
import io.quarkus.runtime.annotations.RegisterForReflection;
import io.vertx.ext.web.RoutingContext;
import jakarta.ws.rs.POST;
import jakarta.ws.rs.Path;
import jakarta.ws.rs.core.Response;
import java.util.regex.Pattern;
import org.eclipse.microprofile.openapi.annotations.Operation;

/** Serves the site alone. It is a POST because a link can hold a transfer code, which is secret. */
@Path("/api/v1/qr")
@RegisterForReflection
public final class QrResource {
  /** A browser writes its address in ASCII, and a host name has at most 253 characters. */
  private static final Pattern LINK = Pattern.compile("[!-~]{1,300}");

  /** The blank margin that the standard asks for, in modules. */
  private static final int QUIET_ZONE = 4;

  record Link(String text) {}

  /** The side of the code, and an SVG path of its dark modules. */
  record Drawing(int size, String path) {}

  @POST
  @Operation(hidden = true)
  public Response draw(RoutingContext context) throws WriterException {
    String text = Exchange.of(context).json(Link.class).text();
    if (!LINK.matcher(text).matches()) {
      throw Problem.badRequest("\"text\" must be a link of up to 300 ASCII characters.");
    }
    ByteMatrix modules = Encoder.encode(text, ErrorCorrectionLevel.M).getMatrix();
    return Json.ok(new Drawing(modules.getWidth() + 2 * QUIET_ZONE, path(modules)));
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
