package dev.pyc.typecheck.infer;

import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The arguments of a call, the last of which are passed by keyword.
 *
 * @param more the type of any number of further arguments, as {@code f(*xs)} passes; null if there are none
 * @param isCallback whether the runtime makes the call
 */
record Arguments(
        List<Type> types, List<String> keywords, @Nullable Type more, boolean isCallback) {
    static Arguments of(List<Type> types, List<String> keywords) {
        return new Arguments(types, keywords, null, false);
    }

    static Arguments direct(Type... types) {
        return of(List.of(types), List.of());
    }

    static Arguments callback(Type... types) {
        return direct(types).asCallback();
    }

    /** Whatever unseen code may pass. */
    static Arguments unknown() {
        return new Arguments(List.of(), List.of(), Type.ANY, true);
    }

    Arguments asCallback() {
        return new Arguments(types, keywords, more, true);
    }

    Arguments after(Atom receiver) {
        return after(Type.of(receiver));
    }

    Arguments after(Type receiver) {
        List<Type> longer = new ArrayList<>(types);
        longer.addFirst(receiver);
        return new Arguments(longer, keywords, more, isCallback);
    }

    Arguments withoutFirst() {
        return new Arguments(types.subList(1, types.size()), keywords, more, isCallback);
    }

    int positional() {
        return types.size() - keywords.size();
    }
}
