package dev.pyc.parser.validate;

import dev.pyc.api.ast.Arg;
import dev.pyc.api.ast.Arguments;
import dev.pyc.api.ast.Keyword;
import dev.pyc.api.ast.Node;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.diagnostic.Diagnostic;
import dev.pyc.api.source.SourceFile;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The errors of one file, and the rules that several kinds of node share. */
record Rules(SourceFile file) {
    CompileError error(Node at, String message) {
        return new CompileError(Diagnostic.error("syntax", file, at.span(), message));
    }

    /** {@code __debug__} is a constant, though it is spelled like a name. */
    void checkBinding(@Nullable String name, Node at) {
        if ("__debug__".equals(name)) {
            throw error(at, "cannot assign to __debug__");
        }
    }

    void checkParameters(Arguments parameters) {
        Set<String> seen = new HashSet<>();
        for (Arg parameter : parameters.all()) {
            checkBinding(parameter.arg(), parameter);
            if (!seen.add(parameter.arg())) {
                throw error(parameter, "duplicate argument '" + parameter.arg() + "' in function definition");
            }
        }
    }

    void checkKeywords(List<Keyword> keywords) {
        Set<String> seen = new HashSet<>();
        for (Keyword keyword : keywords) {
            checkBinding(keyword.arg(), keyword);
            if (keyword.arg() != null && !seen.add(keyword.arg())) {
                throw error(keyword, "keyword argument repeated: " + keyword.arg());
            }
        }
    }
}
