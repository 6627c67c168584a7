package dev.pyc.parser;

import dev.pyc.api.ast.ModuleNode;
import dev.pyc.api.ast.Node;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.diagnostic.Diagnostic;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.source.Span;

/** Bounds the depth of the tree, so that this stage and every later one may walk it by recursion. */
final class Nesting {
    /** CPython's compiler gives up just before this depth. Each term of a sum and each {@code elif} is a level. */
    static final int MAX_DEPTH = 10_000;

    private final SourceFile file;
    private int depth;

    Nesting(SourceFile file) {
        this.file = file;
    }

    /** Called by each rule that can recur without a bracket or an indent, whose depth the lexer limits. */
    void enter(Span at) {
        if (++depth > MAX_DEPTH) {
            throw tooDeep(at);
        }
    }

    void leave() {
        depth--;
    }

    int depth() {
        return depth;
    }

    /** Forgets the levels that an abandoned rule entered. */
    void unwindTo(int earlierDepth) {
        depth = earlierDepth;
    }

    /** Finds the depth that loops build, as in {@code a + b + c}. A file with few tokens cannot have much. */
    void check(ModuleNode module, int tokenCount) {
        if (tokenCount > MAX_DEPTH) {
            checkBelow(module, 0);
        }
    }

    private void checkBelow(Node node, int level) {
        if (level > MAX_DEPTH) {
            throw tooDeep(node.span());
        }
        for (Node child : node.children()) {
            checkBelow(child, level + 1);
        }
    }

    private CompileError tooDeep(Span at) {
        return new CompileError(
                Diagnostic.error("too-deep", file, at, "code is nested more than " + MAX_DEPTH + " levels deep")
                        .withHint("each operator in a chain and each 'elif' is a level: split the code up"));
    }
}
