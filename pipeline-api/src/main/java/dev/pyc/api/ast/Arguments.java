package dev.pyc.api.ast;

import dev.pyc.api.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The parameters of a function or lambda.
 *
 * @param kwDefaults one entry for each of {@code kwonlyargs}, null where there is no default
 * @param defaults the defaults of the last positional parameters
 */
public record Arguments(
        List<Arg> posonlyargs,
        List<Arg> args,
        @Nullable Arg vararg,
        List<Arg> kwonlyargs,
        List<@Nullable Expr> kwDefaults,
        @Nullable Arg kwarg,
        List<Expr> defaults,
        Span span)
        implements Node {

    /** Every parameter, in source order. */
    public List<Arg> all() {
        List<Arg> all = new ArrayList<>(posonlyargs);
        all.addAll(args);
        if (vararg != null) {
            all.add(vararg);
        }
        all.addAll(kwonlyargs);
        if (kwarg != null) {
            all.add(kwarg);
        }
        return all;
    }
}
