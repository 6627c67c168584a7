package dev.pyc.api.core;

import dev.pyc.api.source.Span;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One step of a block. An op that raises goes to the block's handler, and leaves its target as it was. */
public sealed interface Op {
    Span at();

    /** The local that the op assigns. */
    default @Nullable Local target() {
        return null;
    }

    /** Everything that the op reads. */
    List<Operand> operands();

    /** Copies a value. Copying an unbound local or {@code ABSENT} unbinds the target. */
    record Move(Span at, Local target, Operand source) implements Op {
        @Override
        public List<Operand> operands() {
            return List.of(source);
        }
    }

    record Apply(Span at, @Nullable Local target, Intrinsic intrinsic, List<Operand> operands) implements Op {}

    /** Applies a rule to a value that is an exact int, and copies any other. Only {@code --int} puts one in the core. */
    record Adjust(Span at, Local target, Operand value, IntRule rule) implements Op {
        @Override
        public List<Operand> operands() {
            return List.of(value);
        }
    }

    /** Makes a display of its operands. */
    record Build(Span at, Local target, Display display, List<Operand> operands) implements Op {}

    enum Display {
        TUPLE,
        LIST,
        SET,
        /** From alternating keys and values. */
        DICT,
        /** Joins strings. */
        STR
    }

    /** Raises if the local is unbound. */
    record RequireBound(Span at, Local local, String name, Unbound error) implements Op {
        @Override
        public List<Operand> operands() {
            return List.of(local);
        }
    }

    /** Which of Python's complaints an unbound variable gets. */
    enum Unbound {
        LOCAL,
        FREE,
        GLOBAL,
        /** The {@code __class__} that {@code super()} needs. */
        SUPER
    }

    /** Reads a global of the function's module, or else the builtin of that name, or raises NameError. */
    record LoadGlobal(Span at, Local target, String name) implements Op {
        @Override
        public List<Operand> operands() {
            return List.of();
        }
    }

    /** Storing {@code ABSENT} unbinds the global. */
    record StoreGlobal(Span at, String name, Operand value) implements Op {
        @Override
        public List<Operand> operands() {
            return List.of(value);
        }
    }

    /** Fetches one of the cells that the running function closes over. */
    record LoadClosure(Span at, Local target, int index) implements Op {
        @Override
        public List<Operand> operands() {
            return List.of();
        }
    }

    /** Reads a cell; an empty one unbinds the target. */
    record LoadCell(Span at, Local target, Operand cell) implements Op {
        @Override
        public List<Operand> operands() {
            return List.of(cell);
        }
    }

    record LoadAttribute(Span at, Local target, Operand object, String name) implements Op {
        @Override
        public List<Operand> operands() {
            return List.of(object);
        }
    }

    record StoreAttribute(Span at, Operand object, String name, Operand value) implements Op {
        @Override
        public List<Operand> operands() {
            return List.of(object, value);
        }
    }

    /** Looks up {@code object.name} without binding it. Only one {@link CallMethod} may read the target. */
    record LoadMethod(Span at, Local target, Operand object, String name) implements Op {
        @Override
        public List<Operand> operands() {
            return List.of(object);
        }
    }

    /** The last of the arguments are passed by the names in {@code keywords}. */
    record Call(Span at, Local target, Operand callee, List<Operand> arguments, List<String> keywords) implements Op {
        @Override
        public List<Operand> operands() {
            return prepend(callee, arguments);
        }
    }

    /** Calls what {@link LoadMethod} found. The first argument is the object that it was looked up on. */
    record CallMethod(Span at, Local target, Local method, List<Operand> arguments, List<String> keywords)
            implements Op {
        @Override
        public List<Operand> operands() {
            return prepend(method, arguments);
        }
    }

    /**
     * @param cells one for each of the function's free names
     * @param defaults a tuple, or {@code ABSENT}
     * @param keywordDefaults a dict, or {@code ABSENT}
     */
    record MakeFunction(
            Span at,
            Local target,
            CoreFunction function,
            List<Operand> cells,
            Operand defaults,
            Operand keywordDefaults)
            implements Op {
        @Override
        public List<Operand> operands() {
            return prepend(defaults, prepend(keywordDefaults, cells));
        }
    }

    private static List<Operand> prepend(Operand first, List<Operand> rest) {
        List<Operand> all = new ArrayList<>(rest.size() + 1);
        all.add(first);
        all.addAll(rest);
        return all;
    }
}
