package dev.pyc.lowering.specialise;

import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.Type;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.ModuleImage;
import dev.pyc.lowering.abi.Symbols;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Reads the globals of the running module, and the attributes of other modules. */
record Globals(Step step) {
    Val load(ModuleImage image, String name) {
        Type type = step.resultType();
        Value word = slot(image, name);
        Value fixed = addressOf(type);
        if (fixed != null) {
            step.out.guard(step.out.equal(word, fixed));
            return new Val.Word(fixed);
        } else if (Form.of(type) != Form.Scalar.WORD && Form.of(type) != Form.Scalar.EITHER) {
            return step.boxing.settle(new Val.Word(word), type);
        }
        boolean mayBeBuiltin = type.isOpen()
                || (type.only() instanceof Atom.Named(String named) && named.equals(name))
                || (type.only() instanceof Atom.Function(var closure)
                        && closure.function().module().equals("builtins"));
        return step.attempt(
                List.of(() -> {
                    step.out.require(step.out.differ(word, Symbols.NULL));
                    return new Val.Word(word);
                }),
                !mayBeBuiltin);
    }

    /** The image of the module that the first operand is expected to be, if it has a global of this name. */
    @Nullable
    ModuleImage moduleWith(String name) {
        if (step.type(0).only() instanceof Atom.ModuleObject(String module)) {
            ModuleImage image = step.out.program.imageOf(module);
            return image.hasGlobal(name) ? image : null;
        }
        return null;
    }

    Val attribute(ModuleImage image, String name) {
        step.out.guard(step.out.equal(step.word(0), Symbols.unit(image.module().name())));
        Value word = slot(image, name);
        step.out.guard(step.out.differ(word, Symbols.NULL));
        return new Val.Word(word);
    }

    private Value slot(ModuleImage image, String name) {
        return step.code.load(Layout.GLOBALS, image.global(name));
    }

    /** Where the one value of a type is, for modules and for functions that are defined once. */
    private @Nullable Value addressOf(Type type) {
        return switch (type.only()) {
            case Atom.ModuleObject(String module) -> Symbols.unit(module);
            case Atom.Function(var closure)
            when closure.isSingle() && !closure.function().module().equals("builtins") ->
                Symbols.code(closure.function());
            case null, default -> null;
        };
    }
}
