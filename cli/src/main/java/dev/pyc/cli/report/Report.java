package dev.pyc.cli.report;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Joiner;
import com.google.common.escape.Escaper;
import com.google.common.html.HtmlEscapers;
import com.google.common.io.Resources;
import dev.pyc.api.source.SourceFile;
import dev.pyc.cli.pipeline.Compilation;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The page of {@code --report}: one pane for each stage, in which each row knows its line of the script. */
public final class Report {
    private static final Escaper HTML = HtmlEscapers.htmlEscaper();

    private final StringBuilder html = new StringBuilder();

    private Report() {}

    /** The compilation must keep its passes' history, and have debug information on. */
    public static String of(Compilation compilation) throws IOException {
        SourceFile source = compilation.main().source();
        Map<String, List<Row>> mir = new LinkedHashMap<>();
        mir.put("after lowering", Origins.ofMir(compilation.printLowered(), source.path()));
        compilation
                .printAfterEachMirPass()
                .forEach((pass, text) -> mir.put("after " + pass, Origins.ofMir(text, source.path())));

        Report report = new Report();
        report.html.append(Resources.toString(Resources.getResource(Report.class, "head.html"), UTF_8));
        report.html.append("<title>pyc: ").append(HTML.escape(source.path())).append("</title>\n<main>\n");
        report.pane("Source", Map.of("", rowsOf(source)));
        report.pane("Tokens", Map.of("", Origins.ofTokens(compilation.tokens())));
        report.pane("AST", Map.of("", Origins.ofTree(compilation.main().tree())));
        report.pane("Types", Map.of("", Origins.ofTypes(compilation.printTyped())));
        report.pane("MIR", mir);
        report.pane("LLVM IR", Map.of("", Origins.ofLlvm(compilation.llvm(), source.path())));
        return report.html.append("</main>\n</html>\n").toString();
    }

    private static List<Row> rowsOf(SourceFile source) {
        return IntStream.rangeClosed(1, source.lineCount())
                .mapToObj(line -> new Row(source.line(line), line))
                .toList();
    }

    /** A pane with several versions shows one at a time. */
    private void pane(String title, Map<String, List<Row>> versions) {
        html.append(
                "<section aria-label=\"%s\"><header><button title=\"Fold or unfold\">%1$s</button>".formatted(title));
        if (versions.size() > 1) {
            html.append("<select aria-label=\"Version\">");
            versions.keySet().forEach(name -> html.append("<option>" + HTML.escape(name) + "</option>"));
            html.append("</select>");
        }
        html.append("</header>\n");
        String visibility = "";
        for (List<Row> rows : versions.values()) {
            html.append("<div class=\"rows\" tabindex=\"0\"").append(visibility).append(">\n");
            for (Row row : rows) {
                html.append(
                        row.lines().isEmpty()
                                ? "<p>"
                                : "<p data-line=\"" + Joiner.on(' ').join(row.lines()) + "\">");
                html.append(HTML.escape(row.text())).append("</p>\n");
            }
            html.append("</div>\n");
            visibility = " hidden";
        }
        html.append("</section>\n");
    }
}
