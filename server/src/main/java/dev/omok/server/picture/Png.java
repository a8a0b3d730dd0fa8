package dev.omok.server.picture;

import ar.com.hjg.pngj.FilterType;
import ar.com.hjg.pngj.ImageInfo;
import ar.com.hjg.pngj.ImageLineByte;
import ar.com.hjg.pngj.PngWriter;
import ar.com.hjg.pngj.chunks.PngChunkPLTE;
import java.io.ByteArrayOutputStream;

/** A diagram as a PNG file. */
final class Png {
  private Png() {}

  static byte[] of(Diagram diagram, Layout layout) {
    Canvas canvas = new Painter(layout).paint(diagram, layout.picture());
    ImageInfo info =
        new ImageInfo(canvas.area.width(), canvas.area.height(), 8, false, false, true);
    ByteArrayOutputStream file = new ByteArrayOutputStream();
    PngWriter png = new PngWriter(file, info);
    png.setFilterType(FilterType.FILTER_NONE);
    PngChunkPLTE palette = png.getMetadata().createPLTEChunk();
    palette.setNentries(Palette.SIZE);
    for (int index = 0; index < Palette.SIZE; index++) {
      int color = Palette.color(index);
      palette.setEntry(index, color >> 16, (color >> 8) & 0xff, color & 0xff);
    }
    ImageLineByte row = new ImageLineByte(info);
    byte[] indices = row.getScanlineByte();
    for (int y = 0; y < info.rows; y++) {
      for (int x = 0; x < info.cols; x++) {
        indices[x] = Palette.indexOf(canvas.at(x, y));
      }
      png.writeRow(row);
    }
    png.end();
    return file.toByteArray();
  }
}
