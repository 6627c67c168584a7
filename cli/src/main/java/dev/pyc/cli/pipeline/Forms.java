package dev.pyc.cli.pipeline;

import com.google.common.base.Preconditions;
import dev.pyc.api.ast.AstDump;
import dev.pyc.api.mir.MirFunction;
import dev.pyc.api.mir.MirPrinter;
import dev.pyc.api.mir.MirProgram;
import dev.pyc.api.mir.MirUnit;
import dev.pyc.api.mir.MirVerifier;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.api.stage.SyntaxValidator;
import dev.pyc.api.token.Token;
import dev.pyc.api.token.TokenDump;
import dev.pyc.api.token.TokenKind;
import dev.pyc.api.types.TypedProgram;
import dev.pyc.api.types.TypedProgramPrinter;
import jakarta.inject.Inject;
import java.util.List;
import java.util.function.Consumer;

/** How each form of the program is printed and verified. */
final class Forms {
    private final SyntaxValidator validator;

    @Inject
    Forms(SyntaxValidator validator) {
        this.validator = validator;
    }

    Form<List<Token>> tokens() {
        return new Form<>(
                "tokens",
                TokenDump::dump,
                tokens -> Preconditions.checkState(
                        !tokens.isEmpty() && tokens.getLast().kind() == TokenKind.ENDMARKER,
                        "the last one is not the end marker"));
    }

    Form<ParsedModule> tree() {
        return new Form<>(
                "AST",
                module -> AstDump.dump(module.tree()),
                module -> validator.validate(module.source(), module.tree()));
    }

    Form<TypedProgram> typed() {
        return new Form<>("typed AST", TypedProgramPrinter::print, _ -> {});
    }

    Form<MirProgram> mir() {
        return new Form<>("MIR", MirPrinter::print, Forms::verify);
    }

    /** Only the back end can verify LLVM IR. */
    static Form<String> llvm(Consumer<String> verifier) {
        return new Form<>("LLVM IR", text -> text, verifier);
    }

    /** Cached units are left alone: asking for their contents would lower the whole library. */
    private static void verify(MirProgram program) {
        for (MirUnit unit : program.units()) {
            if (unit.cacheKey() != null) {
                continue;
            }
            for (MirFunction function : unit.functions()) {
                List<String> faults = MirVerifier.verify(function);
                if (!faults.isEmpty()) {
                    throw new IllegalStateException(faults.getFirst());
                }
            }
        }
    }
}
