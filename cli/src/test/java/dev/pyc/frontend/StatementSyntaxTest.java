package dev.pyc.frontend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.pyc.api.ast.AstDump;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ExprContext;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.stage.ParserContext;
import dev.pyc.api.stage.StatementSyntax;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenKind;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class StatementSyntaxTest {
    /** {@code each target, items:} is a loop, and {@code each in items:} is one whose target is a fresh name. */
    private static final class Each implements StatementSyntax {
        @Override
        public String keyword() {
            return "each";
        }

        @Override
        public List<Stmt> parse(ParserContext parser) {
            Token keyword = parser.next();
            Expr target = parser.accept(TokenKind.IN)
                    ? new Expr.Name(parser.freshName("item"), ExprContext.STORE, keyword.span())
                    : namedTarget(parser);
            Expr items = parser.expression();
            return List.of(
                    new Stmt.For(target, items, parser.block(keyword), parser.elseBlock(), parser.spanFrom(keyword)));
        }

        private static Expr namedTarget(ParserContext parser) {
            Expr target = parser.target();
            parser.expect(TokenKind.COMMA);
            return target;
        }
    }

    @Test
    void addsAStatement() {
        String rest = "\n    break\nelse:\n    pass\n";

        assertThat(AstDump.dump(Sources.parse("each (k, v), d.items():" + rest, new Each())))
                .isEqualTo(AstDump.dump(Sources.parse("for (k, v) in d.items():" + rest)));
    }

    @ParameterizedTest
    @ValueSource(strings = {"each = 4", "each += 1", "each(a, b), c", "each[0]: int = 1", "each.x", "each: int"})
    void theKeywordStaysAName(String source) {
        assertThat(Sources.parse(source, new Each())).isEqualTo(Sources.parse(source));
    }

    @Test
    void freshNamesDifferAndCannotBeWritten() {
        List<Stmt> loops =
                Sources.parse("each in a: pass\neach in b: pass\n", new Each()).body();

        assertThat(loops)
                .extracting(loop -> ((Expr.Name) ((Stmt.For) loop).target()).id())
                .doesNotHaveDuplicates()
                .noneMatch(name -> name.matches("\\w+"));
    }

    @Test
    void errorsAreThoseOfTheAddedStatement() {
        assertThatThrownBy(() -> Sources.parse("each x:\n    pass", new Each()))
                .hasMessageStartingWith("t.py:1:7: error: expected ','");
        assertThatThrownBy(() -> Sources.parse("each x, y:\npass", new Each()))
                .hasMessageContaining("expected an indented block after 'each' statement on line 1");
    }

    @Test
    void twoPluginsCannotShareAKeyword() {
        assertThatThrownBy(() -> Sources.parse("", new Each(), new Each()))
                .hasMessageContaining("both add the statement 'each'");
    }
}
