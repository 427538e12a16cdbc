package dev.scenelink.check.internal.output;

import dev.scenelink.scenes.internal.survey.Wording;
import java.io.IOException;
import java.io.Writer;

/** Writes SVG elements, and keeps every name in them as text. */
final class Svg {
  private final Writer out;

  Svg(Writer out) {
    this.out = out;
  }

  /** Writes markup of our own. Each {@code %} stands for the next number. */
  void markup(String template, double... numbers) throws IOException {
    int from = 0;
    for (double number : numbers) {
      int at = template.indexOf('%', from);
      out.write(template, from, at - from);
      long tenths = Math.round(number * 10);
      out.write(tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0));
      from = at + 1;
    }
    out.write(template, from, template.length() - from);
  }

  void rectangle(String style, Area area, String tooltip) throws IOException {
    markup(
        "<rect class=\"" + style + "\" x=\"%\" y=\"%\" width=\"%\" height=\"%\"",
        area.x(),
        area.y(),
        area.width(),
        area.height());
    end("rect", tooltip);
  }

  void dot(String style, double x, double y, String tooltip) throws IOException {
    markup("<circle class=\"" + style + "\" cx=\"%\" cy=\"%\" r=\"4\"", x, y);
    end("circle", tooltip);
  }

  void text(String style, double x, double y, String text) throws IOException {
    markup("<text class=\"" + style + "\" x=\"%\" y=\"%\">", x, y);
    out.write(escape(text) + "</text>\n");
  }

  /** Ends an element's start tag, and the element. */
  void end(String element, String tooltip) throws IOException {
    out.write(
        tooltip.isEmpty() ? "/>\n" : "><title>" + escape(tooltip) + "</title></" + element + ">\n");
  }

  private static String escape(String text) {
    return Wording.oneLine(text).replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
  }
}
