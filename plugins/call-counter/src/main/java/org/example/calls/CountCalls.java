package org.example.calls;

import dev.pyc.api.ast.AstRewriter;
import dev.pyc.api.ast.Blocks;
import dev.pyc.api.ast.ModuleNode;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.diagnostic.Diagnostics;
import dev.pyc.api.pass.AstPass;
import dev.pyc.api.pass.PassInfo;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.stage.CompileOptions;
import dev.pyc.api.stage.Lexer;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.api.stage.Parser;
import jakarta.inject.Inject;
import java.util.List;

/** Starts each {@code def} with a count. It works on the tree, so the counts hold whatever is inlined later. */
final class CountCalls implements AstPass {
    private static final String PRELUDE = """
            _call_counts = {}
            def _print_call_counts():
                import sys
                from builtins import print, sorted
                for name, count in sorted(_call_counts.items(), key=lambda item: -item[1])[:%d]:
                    print(f"{count:10}  {name}", file=sys.stderr)
            import atexit as _atexit
            _atexit.register(_print_call_counts)
            """;

    private final Lexer lexer;
    private final Parser parser;
    private final int top;

    @Inject
    CountCalls(Lexer lexer, Parser parser, CompileOptions options) {
        this.lexer = lexer;
        this.parser = parser;
        this.top = Integer.parseInt(options.pluginOptions().get("top-calls"));
    }

    @Override
    public PassInfo info() {
        return PassInfo.named("count-calls");
    }

    @Override
    public ParsedModule run(ParsedModule module) {
        ModuleNode tree = new AstRewriter() {
            @Override
            public Stmt statement(Stmt stmt) {
                Stmt copy = super.statement(stmt);
                return copy instanceof Stmt.FunctionDef function ? counted(function, module.name()) : copy;
            }
        }.module(module.tree());
        return module.withTree(new ModuleNode(Blocks.prepend(parse(PRELUDE.formatted(top)), tree.body()), tree.span()));
    }

    private Stmt counted(Stmt.FunctionDef f, String module) {
        String key = "'%s.%s, line %d'".formatted(module, f.name(), f.span().line());
        List<Stmt> count = parse("_call_counts[" + key + "] = _call_counts.get(" + key + ", 0) + 1");
        List<Stmt> body = Blocks.prepend(count, f.body());
        return new Stmt.FunctionDef(f.name(), f.args(), body, f.decoratorList(), f.returns(), f.typeParams(), f.span());
    }

    private List<Stmt> parse(String python) {
        SourceFile file = new SourceFile("<count-calls>", python);
        return parser.parse(file, lexer.tokenize(file), Diagnostics.IGNORE).body();
    }
}
