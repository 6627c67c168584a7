import dev.pyc.api.ast.AstDump;
import dev.pyc.api.ast.ModuleNode;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.diagnostic.Diagnostic;
import dev.pyc.api.diagnostic.Diagnostics;
import dev.pyc.api.source.SourceFile;
import dev.pyc.lexer.PythonLexer;
import dev.pyc.parser.PythonParser;
import dev.pyc.parser.validate.PythonSyntaxValidator;

/** pyc's side of compare_parser.py: answers each path on standard input with a tree or an error, on one line. */
void main() throws IOException {
    PythonLexer lexer = new PythonLexer();
    PythonParser parser = new PythonParser(Set.of());
    for (String path = IO.readln(); path != null; path = IO.readln()) {
        try {
            SourceFile file = lexer.decode(path, Files.readAllBytes(Path.of(path)));
            ModuleNode module = parser.parse(file, lexer.tokenize(file), Diagnostics.IGNORE);
            IO.println(AstDump.dumpWithPositions(module) + "\t" + validate(file, module));
        } catch (CompileError error) {
            IO.println("\t" + describe(error));
        }
    }
}

String validate(SourceFile file, ModuleNode module) {
    try {
        new PythonSyntaxValidator().validate(file, module);
        return "";
    } catch (CompileError error) {
        return describe(error);
    }
}

String describe(CompileError error) {
    Diagnostic first = error.diagnostics().getFirst();
    return first.span().line() + ":" + (first.span().column() + 1) + ": " + first.message();
}
