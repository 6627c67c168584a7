package dev.pyc.typecheck.desugar;

import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Local;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.typecheck.scopes.Scope;
import dev.pyc.typecheck.scopes.Variable;
import java.util.ArrayList;
import java.util.List;

/** Reads, assigns and deletes names, wherever they live. */
final class Names extends Translator {
    Names(Frame frame) {
        super(frame);
    }

    /** The local that holds a variable or its cell. */
    Local local(Variable variable) {
        Local local = frame.context().locals().get(variable);
        if (local == null) {
            local = code.variable(frame.context().inlined() == null ? variable.name() : "");
            frame.context().locals().put(variable, local);
        }
        return local;
    }

    /** Makes the cells of a scope, and moves the captured parameters into theirs. */
    void createCells(Scope scope) {
        for (Variable variable : scope.variables()) {
            if (variable.isCaptured() && !variable.isGlobal()) {
                Local parameter =
                        scope.isInlined() ? null : frame.context().locals().remove(variable);
                List<Operand> contents = List.of(parameter == null ? Code.ABSENT : parameter);
                code.emit(new Op.Apply(code.at(), local(variable), Intrinsic.CELL_NEW, contents));
            }
        }
    }

    /** Starts a scope that shares this frame, and returns the context to go back to. */
    Context enterInlined(Scope scope) {
        Context outer = frame.switchTo(frame.context().in(scope));
        createCells(scope);
        return outer;
    }

    Operand load(String name) {
        if (name.equals("__debug__")) {
            return Constant.TRUE;
        } else if (name.startsWith(Scope.BUILTIN_MARK)) {
            return new Constant.Builtin(name.substring(Scope.BUILTIN_MARK.length()));
        }
        Scope scope = frame.scope();
        Scope searched = scope.searchedClass(name);
        if (searched == null) {
            return load(scope.resolve(name));
        }
        Label found = code.label();
        Local value = code.apply(Intrinsic.NAMESPACE_FIND, namespace(searched), Constant.of(scope.mangle(name)));
        code.jumpUnless(code.isDone(value), found);
        code.moveLast(value, load(scope.resolve(name)));
        code.place(found);
        return value;
    }

    Operand namespace(Scope classScope) {
        return peek(classScope.variable(Scope.NAMESPACE));
    }

    Operand load(Variable variable) {
        if (livesInModule(variable)) {
            return loadGlobal(variable);
        }
        Local value = peek(variable);
        if (!variable.isAlwaysBound()) {
            code.emit(new Op.RequireBound(code.at(), value, variable.name(), complaint(variable)));
        }
        return variable.isWalrusTarget() ? code.snapshot(value) : value;
    }

    /** Reads a variable of a frame, which may be unbound. */
    Local peek(Variable variable) {
        if (!variable.isCaptured()) {
            return local(variable);
        }
        Local value = code.temporary();
        code.emit(new Op.LoadCell(code.at(), value, local(variable)));
        return value;
    }

    private Op.Unbound complaint(Variable variable) {
        if (variable.isGlobal()) {
            return Op.Unbound.GLOBAL;
        }
        // A generator expression has a frame of its own in CPython, even where it is fused here.
        for (Scope scope = frame.scope(); scope != variable.owner(); scope = scope.parent()) {
            if (scope.kind() != Scope.Kind.COMPREHENSION) {
                return Op.Unbound.FREE;
            }
        }
        return Op.Unbound.LOCAL;
    }

    private boolean livesInModule(Variable variable) {
        return variable.isGlobal() && !frame.module.globals.isLocal(variable);
    }

    private Operand loadGlobal(Variable variable) {
        Globals globals = frame.module.globals;
        if (globals.isBuiltin(variable) || frame.context().inlined() != null) {
            return new Constant.Builtin(variable.name());
        }
        if (globals.isLeftToBuiltins(variable) && BuiltinNames.REFUSED.contains(variable.name())) {
            code.raise("NotImplementedError", variable.name() + "() is not available in a compiled program");
        }
        return loadGlobal(variable.name());
    }

    Local loadGlobal(String name) {
        frame.module.globalNames.add(name);
        Local value = code.temporary();
        code.emit(new Op.LoadGlobal(code.at(), value, name));
        return value;
    }

    void storeGlobal(String name, Operand value) {
        frame.module.globalNames.add(name);
        code.emit(new Op.StoreGlobal(code.at(), name, value));
    }

    /** Whether assigning to the name is just assigning to its {@link #local}. */
    boolean isPlainLocal(String name) {
        if (frame.scope().storesInNamespace(name)) {
            return false;
        }
        Variable variable = frame.scope().resolve(name);
        return !variable.isCaptured() && !livesInModule(variable);
    }

    /** Like {@link #store}, for a value that nothing else reads. */
    void storeLast(String name, Operand value) {
        if (isPlainLocal(name)) {
            code.moveLast(local(frame.scope().resolve(name)), value);
        } else {
            store(name, value);
        }
    }

    void store(String name, Operand value) {
        Scope scope = frame.scope();
        if (scope.storesInNamespace(name)) {
            code.perform(Intrinsic.SET_ITEM, namespace(scope), Constant.of(scope.mangle(name)), value);
            return;
        }
        Variable variable = scope.resolve(name);
        if (livesInModule(variable)) {
            storeGlobal(variable.name(), value);
        } else if (variable.isCaptured()) {
            code.perform(Intrinsic.CELL_SET, local(variable), value);
        } else {
            code.move(local(variable), value);
        }
    }

    void delete(String name) {
        Scope scope = frame.scope();
        if (scope.storesInNamespace(name)) {
            code.perform(Intrinsic.DELETE_NAME, namespace(scope), Constant.of(scope.mangle(name)));
            return;
        }
        Variable variable = scope.resolve(name);
        if (livesInModule(variable) && BuiltinNames.isProvided(variable.name())) {
            // Reading it would find the built-in, and so miss that the global is unbound.
            code.perform(Intrinsic.DELETE_NAME, moduleDictionary(), Constant.of(variable.name()));
        } else {
            load(variable);
        }
        store(name, Code.ABSENT);
    }

    /** Unbinds a name whether or not it is bound, as the end of {@code except ... as name} does. */
    void unbind(String name) {
        if (frame.scope().storesInNamespace(name)) {
            store(name, Constant.NONE);
            delete(name);
        } else {
            store(name, Code.ABSENT);
        }
    }

    Operand moduleDictionary() {
        return code.attribute(new Constant.ModuleObject(frame.module.parsed.name()), "__dict__");
    }

    /** What {@code locals()} gives. */
    Operand localsDictionary() {
        Scope scope = frame.scope();
        if (scope.kind() == Scope.Kind.MODULE) {
            return moduleDictionary();
        } else if (scope.kind() == Scope.Kind.CLASS) {
            return namespace(scope);
        }
        Local dictionary = code.build(Op.Display.DICT, List.of());
        for (Variable variable : visibleVariables(scope)) {
            Label next = code.label();
            Local value = peek(variable);
            code.jumpIf(code.apply(Intrinsic.IS, value, Code.ABSENT), next);
            code.perform(Intrinsic.SET_ITEM, dictionary, Constant.of(variable.name()), value);
            code.place(next);
        }
        return dictionary;
    }

    /** In CPython's order: parameters and plain locals, then cells, then free variables. */
    private static List<Variable> visibleVariables(Scope scope) {
        List<Variable> visible = scope.isInlined() ? visibleVariables(scope.parent()) : new ArrayList<>();
        if (scope.kind() == Scope.Kind.MODULE || scope.kind() == Scope.Kind.CLASS) {
            return visible;
        }
        List<Variable> cells = new ArrayList<>();
        for (Variable variable : scope.variables()) {
            (variable.isCaptured() && !variable.isAlwaysBound() ? cells : visible).add(variable);
        }
        visible.addAll(cells);
        visible.addAll(scope.freeVariables());
        return visible;
    }
}
