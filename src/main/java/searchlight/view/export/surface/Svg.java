package searchlight.view.export.surface;

import static java.util.stream.Collectors.joining;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Base64;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;
import searchlight.model.option.Numbers;
import searchlight.view.draw.Box;
import searchlight.view.draw.Colours;
import searchlight.view.draw.Lettering;
import searchlight.view.draw.Spot;
import searchlight.view.draw.Style;
import searchlight.view.draw.Surface;

/** Draws as SVG elements, with text as text. */
public final class Svg implements Surface {
    private final StringBuilder xml = new StringBuilder();
    private final Typeface typeface;
    private final double pixelScale;
    private int clips;

    private Svg(Typeface typeface, double pixelScale) {
        this.typeface = typeface;
        this.pixelScale = pixelScale;
    }

    /** The elements that a drawing makes, on one line. */
    public static String elements(Typeface typeface, Consumer<Surface> drawing) {
        Svg svg = new Svg(typeface, 1);
        drawing.accept(svg);
        return svg.xml.toString().replace("\n", "");
    }

    public static void write(
            String title, Typeface typeface, double pixelScale, Box page, Consumer<Surface> drawing, OutputStream out)
            throws IOException {
        Svg svg = new Svg(typeface, pixelScale);
        // Verdana's letters are about as wide as DejaVu's, by which the text was measured.
        svg.xml.append("""
                <?xml version="1.0" encoding="UTF-8"?>
                <svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" xml:space="preserve" \
                width="%s" height="%s" viewBox="%s" font-family="'DejaVu Sans', Verdana, sans-serif" \
                stroke-linecap="round" stroke-linejoin="round">
                <title>%s</title>
                """.formatted(
                        number(page.width()),
                        number(page.height()),
                        numbers(page.x(), page.y(), page.width(), page.height()),
                        OneLineText.tagless(title)));
        drawing.accept(svg);
        out.write(svg.xml.append("</svg>\n").toString().getBytes(StandardCharsets.UTF_8));
    }

    @Override
    public void rectangle(Box box, double cornerRadius, Style style) {
        double radius = Math.min(cornerRadius, Math.min(box.width(), box.height()) / 2);
        shape("rect" + place(box) + (radius > 0 ? attribute("rx", radius) : ""), style);
    }

    @Override
    public void circle(Spot centre, double radius, Style style) {
        shape(
                "circle" + attribute("cx", centre.x()) + attribute("cy", centre.y())
                        + attribute("r", Math.max(0, radius)),
                style);
    }

    @Override
    public void polygon(List<Spot> corners, Style style) {
        shape("polygon" + points(corners), style);
    }

    @Override
    public void polyline(List<Spot> points, Style style) {
        shape("polyline" + points(points), new Style(Colours.CLEAR, style.stroke(), style.width(), style.dashed()));
    }

    @Override
    public void text(String text, Spot anchor, Lettering lettering) {
        String align = switch (lettering.align()) {
            case LEFT -> "";
            case CENTRE -> attribute("text-anchor", "middle");
            case RIGHT -> attribute("text-anchor", "end");
        };
        xml.append("<text")
                .append(attribute("x", anchor.x()))
                .append(attribute("y", lettering.origin(anchor, 0).y()))
                .append(attribute("font-size", lettering.size()))
                .append(lettering.bold() ? attribute("font-weight", "bold") : "")
                .append(align)
                .append(paint("fill", lettering.colour()))
                .append('>')
                .append(OneLineText.tagless(text))
                .append("</text>\n");
    }

    @Override
    public double textWidth(String text, Lettering lettering) {
        return typeface.width(text, lettering);
    }

    @Override
    public void raster(int[] colours, int columns, int rows, Box box) {
        Optional<Map<Integer, List<CellBlocks.Block>>> merged = CellBlocks.of(colours, columns, rows);
        if (merged.isEmpty()) {
            image(colours, columns, rows, box);
            return;
        }
        String matrix = numbers(box.width() / columns, 0, 0, box.height() / rows, box.x(), box.y());
        xml.append("<g shape-rendering=\"crispEdges\" transform=\"matrix(" + matrix + ")\">\n");
        merged.get().forEach((colour, blocks) -> {
            StringBuilder outline = new StringBuilder();
            for (CellBlocks.Block block : blocks) {
                outline.append('M').append(block.column()).append(' ').append(block.row());
                outline.append('h').append(block.width()).append('v').append(block.height());
                outline.append('h').append(-block.width()).append('z');
            }
            shape("path" + attribute("d", outline.toString()), Style.fill(Colours.opaque(colour)));
        });
        xml.append("</g>\n");
    }

    @Override
    public void clipped(Box box, Runnable drawing) {
        String id = "clip" + ++clips;
        xml.append("<clipPath id=\"" + id + "\"><rect" + place(box) + "/></clipPath>\n")
                .append("<g clip-path=\"url(#" + id + ")\">\n");
        drawing.run();
        xml.append("</g>\n");
    }

    @Override
    public double pixelScale() {
        return pixelScale;
    }

    private void image(int[] colours, int columns, int rows, Box box) {
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        try (ImageOutputStream stream = new MemoryCacheImageOutputStream(png)) {
            ImageIO.write(Bitmap.imageOf(colours, columns, rows), "png", stream);
        } catch (IOException impossible) {
            throw new UncheckedIOException(impossible);
        }
        xml.append("<image" + place(box))
                .append(
                        " preserveAspectRatio=\"none\" image-rendering=\"optimizeSpeed\" style=\"image-rendering:pixelated\"")
                .append(attribute(
                        "xlink:href",
                        "data:image/png;base64," + Base64.getEncoder().encodeToString(png.toByteArray())))
                .append("/>\n");
    }

    private void shape(String opening, Style style) {
        xml.append('<').append(opening).append(paint("fill", style.fill()));
        if (style.isStroked()) {
            xml.append(paint("stroke", style.stroke()))
                    .append(attribute("stroke-width", style.width()))
                    .append(style.dashed() ? attribute("stroke-dasharray", numbers(style.dashPattern())) : "");
        }
        xml.append("/>\n");
    }

    private static String paint(String name, int colour) {
        if (colour == Colours.CLEAR) {
            return attribute(name, "none");
        }
        double alpha = Colours.alpha(colour);
        return attribute(name, "#" + HexFormat.of().toHexDigits(colour, 6))
                + (alpha < 1 ? attribute(name + "-opacity", alpha) : "");
    }

    private static String place(Box box) {
        return attribute("x", box.x())
                + attribute("y", box.y())
                + attribute("width", Math.max(0, box.width()))
                + attribute("height", Math.max(0, box.height()));
    }

    private static String points(List<Spot> points) {
        return attribute(
                "points",
                points.stream()
                        .map(point -> number(point.x()) + "," + number(point.y()))
                        .collect(joining(" ")));
    }

    private static String attribute(String name, double value) {
        return attribute(name, number(value));
    }

    private static String attribute(String name, String value) {
        return " " + name + "=\"" + value + '"';
    }

    /** In full, since a cell's size is multiplied by thousands. */
    private static String numbers(double... values) {
        return Arrays.stream(values)
                .mapToObj(value -> Numbers.plain(Math.rint(value * 1e6) / 1e6))
                .collect(joining(" "));
    }

    /** To two decimals. A web page has millions of these, and the general way to write a number is ten times slower. */
    public static String number(double value) {
        long hundredths = (long) Math.rint(Math.abs(value) * 100);
        String whole = (value < 0 && hundredths > 0 ? "-" : "") + hundredths / 100;
        if (hundredths % 100 == 0) {
            return whole;
        }
        return whole + "." + hundredths / 10 % 10 + (hundredths % 10 == 0 ? "" : Long.toString(hundredths % 10));
    }
}
