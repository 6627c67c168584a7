package dev.pyc.typecheck.imports;

import dev.pyc.api.ast.Alias;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ExprContext;
import dev.pyc.api.ast.Node;
import dev.pyc.api.core.CoreProgram;
import dev.pyc.api.diagnostic.Diagnostic;
import dev.pyc.api.source.Span;
import dev.pyc.api.stage.ParsedModule;
import dev.pyc.typecheck.desugar.BuiltinNames;
import dev.pyc.typecheck.scopes.Scope;
import dev.pyc.typecheck.scopes.Syntax;
import dev.pyc.typecheck.scopes.Variable;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds what one of the user's modules needs and a compiled program cannot have. */
final class Refusals {
    private static final Set<String> CATCHERS = Set.of("AttributeError");
    private static final Set<String> IMPLICITLY_CALLED = Set.of("__import__", "__build_class__");
    private static final Set<String> CODE_HOLDERS = Set.of("__code__", "f_code", "gi_code", "cr_code", "ag_code");
    private static final Set<String> NO_CODE_HAS = Set.of("""
            co_cellvars co_code co_consts co_exceptiontable co_lines co_linetable co_lnotab co_names co_positions \
            co_stacksize replace\
            """.split(" "));
    private static final Set<String> FRAME_HOLDERS = Set.of("tb_frame", "gi_frame", "cr_frame", "ag_frame");
    private static final Set<String> NO_FRAME_HAS = Set.of("f_back", "f_builtins", "f_lasti", "f_locals", "f_trace");
    private static final String LENIENT =
            "--lenient compiles it anyway, and raises an exception if this line is reached";

    private final LoadedModule module;
    private final Set<String> foreign;
    private final Modules modules;
    private final Reflection reflection;
    private final List<Diagnostic> found = new ArrayList<>();

    private Refusals(LoadedModule module, Set<String> foreign, Modules modules, Reflection reflection) {
        this.foreign = foreign;
        this.module = module;
        this.modules = modules;
        this.reflection = reflection;
    }

    /** In source order. {@code foreign} are the globals that something else may bind. */
    static List<Diagnostic> of(LoadedModule module, Set<String> foreign, Modules modules, Reflection reflection) {
        Refusals refusals = new Refusals(module, foreign, modules, reflection);
        refusals.checkInterpreterUse();
        for (ImportSite site : module.imports()) {
            if (!site.isOptional()) {
                refusals.checkImport(site);
            }
        }
        refusals.checkMachinery(module.parsed().tree(), module.scope());
        refusals.checkUses(module.parsed().tree(), module.scope());
        refusals.found.sort(
                Comparator.comparingInt(diagnostic -> diagnostic.span().line()));
        return refusals.found;
    }

    private void checkInterpreterUse() {
        for (String name : BuiltinNames.REFUSED) {
            Variable variable = module.scope().find(name);
            if (variable != null && variable.isRead() && isLeftToBuiltins(name, module.scope())) {
                refuse(
                        "unsupported",
                        variable.firstRead(),
                        name + "() is not supported, because a compiled program holds no Python interpreter");
            }
        }
    }

    private void checkImport(ImportSite site) {
        if (!modules.exists(site.module()) && !reflection.mayInstall(site.module())) {
            found.add(Diagnostic.error(
                            "missing-module",
                            module.parsed().source(),
                            site.at(),
                            "no module named '" + ParsedModule.publicName(site.module()) + "'")
                    .withHint("pyc looks in the script's folder, under each --path and in its own library; "
                            + "modules written in C cannot be used"));
            return;
        }
        for (Alias alias : site.names()) {
            if (!site.isStar()) {
                checkName(site.module(), alias.name(), alias.span());
            }
        }
    }

    private void checkUses(Node node, Scope scope) {
        String owner = node instanceof Expr.Attribute attribute ? importedModule(attribute.value(), scope) : null;
        if (owner != null && node instanceof Expr.Attribute attribute && attribute.ctx() == ExprContext.LOAD) {
            checkName(owner, attribute.attr(), attribute.span());
        } else if (node instanceof Expr.Name name) {
            if (BuiltinNames.CALL_ONLY.contains(name.id()) && isLeftToBuiltins(name.id(), scope)) {
                refuse("unsupported", name.span(), name.id() + " can only be called directly, with no arguments");
            }
        } else if (!isBareCall(node) && !Guards.excuses(node, CATCHERS, module.parsed())) {
            Scope inner = scope.openedOr(node);
            for (Node child : node.children()) {
                checkUses(child, inner);
            }
        }
    }

    /** No guard excuses these: a program that caught the failure would go on differently than under CPython. */
    private void checkMachinery(Node node, Scope scope) {
        checkReplacement(node);
        if (node instanceof Expr.Attribute attribute) {
            checkIntrospection(attribute, scope);
        }
        node.children().forEach(child -> checkMachinery(child, scope.openedOr(node)));
    }

    /** {@code import} and {@code class} statements are compiled, and call no built-in that could be replaced. */
    private void checkReplacement(Node node) {
        String name = switch (node) {
            case Expr.Attribute attribute when attribute.ctx() != ExprContext.LOAD -> attribute.attr();
            case Expr.Subscript item when item.ctx() != ExprContext.LOAD -> Syntax.text(item.slice());
            case Expr.Call call
            when Syntax.endsIn(call.func(), "setattr") && call.args().size() > 1 ->
                Syntax.text(call.args().get(1));
            default -> null;
        };
        if (name != null && IMPLICITLY_CALLED.contains(name)) {
            String message = "replacing " + name + " is not supported, because compiled statements do not call it";
            found.add(Diagnostic.error("unsupported", module.parsed().source(), node.span(), message));
        }
    }

    private void checkIntrospection(Expr.Attribute attribute, Scope scope) {
        String name = attribute.attr();
        String owner = attribute.value() instanceof Expr.Attribute inner ? inner.attr() : "";
        if ((CODE_HOLDERS.contains(owner) && NO_CODE_HAS.contains(name))
                || (FRAME_HOLDERS.contains(owner) && NO_FRAME_HAS.contains(name))) {
            refuse("unsupported", attribute.span(), name + " is not supported, because there is no bytecode to run");
        } else if (name.equals("__doc__") && isBuiltinOrMember(attribute.value(), scope)) {
            String message = "the built-ins have no docstrings";
            found.add(Diagnostic.error("unsupported", module.parsed().source(), attribute.span(), message)
                    .withHint("--lenient compiles it anyway"));
        }
    }

    private boolean isBuiltinOrMember(Expr expr, Scope scope) {
        return (expr instanceof Expr.Attribute member ? member.value() : expr) instanceof Expr.Name name
                && BuiltinNames.isProvided(name.id())
                && isLeftToBuiltins(name.id(), scope);
    }

    private static boolean isBareCall(Node node) {
        return node instanceof Expr.Call call
                && call.func() instanceof Expr.Name
                && call.children().size() == 1;
    }

    private boolean isLeftToBuiltins(String name, Scope scope) {
        return !scope.resolve(name).isBound() && !scope.isBoundInClass(name) && !foreign.contains(name);
    }

    /** The module that an expression is certain to be. */
    private @Nullable String importedModule(Expr expr, Scope scope) {
        if (expr instanceof Expr.Attribute attribute) {
            String owner = importedModule(attribute.value(), scope);
            String name = owner + "." + attribute.attr();
            return owner == null || modules.get(name) == null ? null : name;
        }
        if (expr instanceof Expr.Name name && scope.searchedClass(name.id()) == null) {
            List<Node> binders = scope.resolve(name.id()).binders();
            for (ImportSite site : module.imports()) {
                if (binders.size() == 1
                        && binders.getFirst() instanceof Alias alias
                        && alias.span().equals(site.at())) {
                    return alias.asname() == null ? modules.nameForUser(name.id()) : alias.name();
                }
            }
        }
        return null;
    }

    private void checkName(String owner, String name, Span at) {
        if (!name.startsWith("__") && !reflection.storedAttributes().contains(name) && isMissing(owner, name)) {
            refuse("missing-name", at, "pyc's module '" + owner + "' does not provide '" + name + "'");
        }
    }

    private boolean isMissing(String owner, String name) {
        if (owner.equals(SysModule.NAME)) {
            return SysModule.UNSUPPORTED.contains(name);
        }
        LoadedModule library = modules.get(owner);
        if (library == null
                || !library.isLibrary()
                || owner.equals(CoreProgram.BUILTINS)
                || Exports.binds(library, name)
                || modules.get(owner + "." + name) != null) {
            return false;
        }
        Exports starred = Exports.starredInto(library, modules);
        List<String> listed = Exports.listed(library);
        // A module that adds names while it runs is taken at the word of its __all__.
        boolean addsNames =
                Exports.binds(library, "__getattr__") || library.scope().readsAnywhere("globals");
        boolean mayProvide = listed == null ? addsNames : listed.contains(name);
        return !mayProvide && starred.isComplete() && !starred.names().contains(name);
    }

    private void refuse(String code, Span at, String message) {
        found.add(Diagnostic.error(code, module.parsed().source(), at, message).withHint(LENIENT));
    }
}
