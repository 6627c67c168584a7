package dev.pyc.typecheck.imports;

import dev.pyc.api.ast.Alias;
import dev.pyc.api.ast.Comprehension;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ExprContext;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.core.CoreProgram;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.typecheck.scopes.Syntax;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;

/**
 * What the user's modules may do to namespaces other than through plain names. It judges by spelling alone, and errs on
 * the side of "may".
 */
final class Reflection {
    /** These reach the built-ins or the globals of any module. */
    private static final Set<String> OPEN_EVERYTHING = Set.of(
            "__builtins__",
            "__globals__",
            "f_globals",
            "f_builtins",
            "f_locals",
            "mock",
            "getmodule",
            "global_enum",
            "reload",
            "get_objects",
            "get_referrers",
            ParsedModule.MAIN);

    /** With these, the library looks up globals by name. */
    private static final Set<String> READ_GLOBALS = Set.of(
            "pickle",
            "unittest",
            "doctest",
            "inspect",
            "timeit",
            "get_type_hints",
            "singledispatch",
            "singledispatchmethod",
            "ForwardRef",
            "dictConfig",
            "fileConfig");

    private static final Set<String> READING_METHODS = Set.of("get", "items", "keys", "values", "copy");

    private final Set<String> storedAttributes = new HashSet<>();
    private final Set<String> installedModules = new HashSet<>();
    private final List<Alias> renamings = new ArrayList<>();
    private final Set<String> namesUsedAsValues = new HashSet<>();
    private final List<Expr.Call> calls = new ArrayList<>();
    private boolean opensEverything;
    private boolean readsGlobals;
    private boolean storesComputedNames;
    private boolean importsDynamically;

    /** Takes in one of the user's modules, and returns all its calls. */
    List<Expr.Call> scan(ParsedModule module) {
        calls.clear();
        visitChildren(module.tree(), true);
        return List.copyOf(calls);
    }

    /** Whether the built-ins may change, or any module gain any global. */
    boolean opensEverything() {
        return opensEverything;
    }

    /** Whether something may read the globals of the script by name. */
    boolean readsGlobals() {
        return opensEverything || readsGlobals;
    }

    /** Whether the program may put a module of this name into {@code sys.modules}. */
    boolean mayInstall(String module) {
        return installedModules.contains(module);
    }

    /** The attributes that may be assigned on an imported module. */
    Set<String> storedAttributes() {
        return storedAttributes;
    }

    /** Whether an imported module may get into the hands of code that sets attributes with computed names. */
    boolean mayGainAnyGlobal(String module) {
        return storesComputedNames && escapes(module);
    }

    /** Whether the module's object may be used other than in {@code module.name}. */
    boolean escapes(String module) {
        String name = ParsedModule.publicName(module.substring(module.lastIndexOf('.') + 1));
        boolean escapes = importsDynamically || namesUsedAsValues.contains(name);
        for (Alias alias : renamings) {
            escapes |= alias.name().endsWith(name) && namesUsedAsValues.contains(alias.asname());
        }
        return escapes || opensEverything;
    }

    private void visitChildren(Node parent, boolean atModuleLevel) {
        boolean inner = atModuleLevel && !(parent instanceof Stmt.AnyFunctionDef || parent instanceof Stmt.ClassDef);
        for (Node child : parent.children()) {
            if (child instanceof Expr.Name name) {
                identifier(name.id(), name, parent);
            } else if (child instanceof Expr.Attribute attribute) {
                attribute(attribute, parent);
            } else if (child instanceof Expr.Call call) {
                calls.add(call);
                call(call, parent, inner);
            } else if (child instanceof Alias alias) {
                imported(alias);
            } else if (child instanceof Stmt.ImportFrom from && from.module() != null) {
                path(from.module());
            }
            if (!(child instanceof Expr.Name || child instanceof Expr.Constant)) {
                visitChildren(child, inner);
            }
        }
    }

    private void identifier(String name, Expr use, Node parent) {
        note(name);
        boolean isPrefix =
                parent instanceof Expr.Attribute attribute && !attribute.attr().equals("__dict__");
        if (!isPrefix) {
            namesUsedAsValues.add(name);
        }
        if (name.equals(CoreProgram.BUILTINS)) {
            opensEverything |= !isPrefix || ((Expr.Attribute) parent).ctx() != ExprContext.LOAD;
        } else if (name.equals("globals") || name.equals("setattr")) {
            boolean isCalled =
                    parent instanceof Expr.Call call && call.func().span().equals(use.span());
            opensEverything |= !isCalled && name.equals("globals");
            storesComputedNames |= !isCalled;
        }
    }

    private void note(String name) {
        opensEverything |= OPEN_EVERYTHING.contains(name);
        readsGlobals |= READ_GLOBALS.contains(name);
    }

    private void path(String dottedName) {
        for (String part : dottedName.split("\\.", -1)) {
            note(part);
        }
    }

    private void imported(Alias alias) {
        path(alias.name());
        opensEverything |=
                alias.name().equals("modules") || (alias.name().equals("builtins") && alias.asname() != null);
        if (alias.asname() != null) {
            renamings.add(alias);
        }
    }

    private void attribute(Expr.Attribute attribute, Node parent) {
        identifier(attribute.attr(), attribute, parent);
        if (isInstance(attribute.value())) {
            return;
        }
        opensEverything |= attribute.attr().equals("modules")
                && Syntax.lastName(attribute.value()).endsWith("sys");
        if (attribute.attr().equals("modules")
                && parent instanceof Expr.Subscript item
                && item.ctx() == ExprContext.STORE) {
            installedModules.add(Objects.requireNonNullElse(Syntax.text(item.slice()), ""));
        }
        storesComputedNames |=
                attribute.attr().equals("__dict__") || attribute.attr().equals("__setattr__");
        if (attribute.ctx() == ExprContext.STORE) {
            storedAttributes.add(attribute.attr());
        }
    }

    private static boolean isInstance(Expr expr) {
        return expr instanceof Expr.Name name
                && (name.id().equals("self") || name.id().equals("cls"));
    }

    private void call(Expr.Call call, Node parent, boolean atModuleLevel) {
        List<Expr> arguments = call.args();
        String callee = Syntax.lastName(call.func());
        if (arguments.isEmpty()) {
            boolean isLocals = callee.equals("locals") || callee.equals("vars") || callee.equals("dir");
            if (callee.equals("globals") || (isLocals && atModuleLevel)) {
                readsGlobals = true;
                opensEverything |= !callee.equals("dir") && !onlyReads(parent, call);
            }
        } else if (DynamicImports.isImport(call)) {
            String name = Syntax.text(arguments.getFirst());
            opensEverything |= CoreProgram.BUILTINS.equals(name) || ParsedModule.MAIN.equals(name);
            importsDynamically = true;
        } else if ((callee.equals("setattr") || callee.equals("vars")) && !isInstance(arguments.getFirst())) {
            String name = arguments.size() > 1 ? Syntax.text(arguments.get(1)) : null;
            if (name == null) {
                storesComputedNames = true;
            } else {
                storedAttributes.add(name);
            }
        }
    }

    private static boolean onlyReads(Node user, Expr.Call dictionary) {
        return switch (user) {
            case Expr.Subscript item -> item.ctx() == ExprContext.LOAD;
            case Expr.Attribute method -> READING_METHODS.contains(method.attr());
            case Expr.BinOp format -> format.right().span().equals(dictionary.span());
            case Expr.Compare _, Stmt.For _, Comprehension _ -> true;
            default -> false;
        };
    }
}
