package dev.pyc.typecheck.desugar;

import dev.pyc.api.ast.Arg;
import dev.pyc.api.ast.Arguments;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.core.Constant;
import dev.pyc.api.core.Intrinsic;
import dev.pyc.api.core.Op;
import dev.pyc.api.core.Operand;
import dev.pyc.typecheck.scopes.AnnotationMode;
import dev.pyc.typecheck.scopes.Scope;
import java.util.ArrayList;
import java.util.List;

/** Fills in the {@code __annotations__} of modules, classes and functions. */
final class Annotations extends Translator {
    private static final String DICTIONARY = "__annotations__";

    private final AnnotationMode mode;

    Annotations(Frame frame) {
        super(frame);
        this.mode = frame.module.annotations;
    }

    /** In the library, only the classes that a decorator or {@code NamedTuple} builds from them have annotations. */
    private boolean areRecorded() {
        Scope scope = frame.scope();
        if (mode != AnnotationMode.ERASED) {
            return scope.kind() != Scope.Kind.FUNCTION;
        }
        return scope.node() instanceof Stmt.ClassDef def
                && (!def.decoratorList().isEmpty()
                        || (def.bases().size() == 1
                                && def.bases().getFirst() instanceof Expr.Name base
                                && base.id().equals("NamedTuple")));
    }

    void createDictionary() {
        Scope scope = frame.scope();
        if (!scope.annotates() || !areRecorded()) {
            return;
        }
        Label exists = code.label();
        if (scope.kind() == Scope.Kind.CLASS) {
            Operand found = code.apply(Intrinsic.NAMESPACE_FIND, frame.names.namespace(scope), Constant.of(DICTIONARY));
            code.jumpUnless(code.isDone(found), exists);
        }
        frame.names.store(DICTIONARY, code.build(Op.Display.DICT, List.of()));
        code.place(exists);
    }

    void assignment(Stmt.AnnAssign assign) {
        if (assign.value() != null) {
            frame.assignments.assign(assign.target(), assign.value());
        } else {
            for (Node part : assign.target().children()) {
                frame.value((Expr) part);
            }
        }
        if (areRecorded()) {
            Operand annotation = value(assign.annotation());
            if (assign.simple() && assign.target() instanceof Expr.Name name) {
                Constant key = Constant.of(frame.scope().mangle(name.id()));
                code.perform(Intrinsic.SET_ITEM, dictionary(), key, annotation);
            }
        }
    }

    private Operand dictionary() {
        Scope scope = frame.scope();
        return scope.kind() == Scope.Kind.CLASS
                ? code.apply(Intrinsic.GET_ITEM, frame.names.namespace(scope), Constant.of(DICTIONARY))
                : frame.names.loadGlobal(DICTIONARY);
    }

    /** A dict, or {@code ABSENT}. */
    Operand ofFunction(Stmt.AnyFunctionDef def) {
        if (mode == AnnotationMode.ERASED) {
            return Code.ABSENT;
        }
        // CPython takes the positional-only parameters after the other positional ones.
        Arguments arguments = def.args();
        List<Arg> parameters = arguments.all();
        parameters.subList(0, arguments.posonlyargs().size()).clear();
        parameters.addAll(arguments.args().size(), arguments.posonlyargs());
        List<Operand> entries = new ArrayList<>();
        for (Arg parameter : parameters) {
            if (parameter.annotation() != null) {
                entries.add(Constant.of(frame.scope().mangle(parameter.arg())));
                entries.add(value(parameter.annotation()));
            }
        }
        if (def.returns() != null) {
            entries.add(Constant.of("return"));
            entries.add(value(def.returns()));
        }
        return entries.isEmpty() ? Code.ABSENT : code.build(Op.Display.DICT, entries);
    }

    private Operand value(Expr annotation) {
        return mode == AnnotationMode.EVALUATED ? frame.value(annotation) : Constant.of(Unparser.text(annotation));
    }
}
