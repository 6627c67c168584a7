package dev.pyc.typecheck.records;

import dev.pyc.api.ast.Alias;
import dev.pyc.api.ast.AstRewriter;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ModuleNode;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Stmt;
import dev.pyc.typecheck.scopes.Scope;
import dev.pyc.typecheck.scopes.Syntax;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Writes the methods of each {@code @dataclass} into its body, where inference sees them as it does any others. The
 * library's decorator takes them out again, and puts back those that fit the fields that it finds.
 */
public final class Dataclasses extends AstRewriter {
    public static final String MODULE = "dataclasses";

    /** Library classes that have no fields, and do not look at the body of a subclass. */
    private static final Set<String> PLAIN_BASES = Set.of("object", "ABC", "Generic");

    private final IdentityHashMap<Stmt.ClassDef, List<Field>> fieldsByClass = new IdentityHashMap<>();
    private final IdentityHashMap<Stmt, List<Stmt>> additions = new IdentityHashMap<>();
    private final List<Stmt> topLevel;

    private Dataclasses(ModuleNode module) {
        this.topLevel = module.body();
    }

    /** {@code scope} is that of the tree as it is. */
    public static ModuleNode writeMethods(ModuleNode module, Scope scope) {
        Dataclasses dataclasses = new Dataclasses(module);
        dataclasses.visit(scope);
        return dataclasses.module(module);
    }

    private void visit(Scope scope) {
        if (scope.kind() == Scope.Kind.CLASS && scope.node() instanceof Stmt.ClassDef def) {
            List<Field> inherited = inheritedFields(def, scope.parent());
            if (inherited != null && def.decoratorList().isEmpty() && !scope.isBoundInClass("__init_subclass__")) {
                fieldsByClass.put(def, inherited);
            } else if (inherited != null && isDecorated(def, scope.parent())) {
                List<Field> fields = Field.merge(inherited, Field.declaredIn(def));
                additions.put(def, new DataclassMethods(def, scope, fields, hasPostInit(scope)).write());
                if (!scope.isBoundInClass("__init_subclass__")) {
                    fieldsByClass.put(def, fields);
                }
            }
        }
        for (Scope child : scope.children()) {
            visit(child);
        }
    }

    /** Null if a base or metaclass is unknown, since its code might notice the added methods. */
    private @Nullable List<Field> inheritedFields(Stmt.ClassDef def, Scope outer) {
        List<Field> inherited = List.of();
        for (Expr base : def.bases().reversed()) {
            Node binder = soleBinder(base, outer);
            List<Field> fields = binder instanceof Stmt.ClassDef known ? fieldsByClass.get(known) : null;
            if (fields != null) {
                inherited = Field.merge(inherited, fields);
            } else if (binder instanceof Stmt.ClassDef
                    || !PLAIN_BASES.contains(Syntax.lastName(base instanceof Expr.Subscript of ? of.value() : base))) {
                return null;
            }
        }
        return def.keywords().isEmpty() ? inherited : null;
    }

    private static boolean hasPostInit(Scope scope) {
        boolean found = scope.isBoundInClass("__post_init__");
        for (Expr base : ((Stmt.ClassDef) scope.node()).bases()) {
            found |=
                    soleBinder(base, scope.parent()) instanceof Stmt.ClassDef known && hasPostInit(scope.opened(known));
        }
        return found;
    }

    private static @Nullable Node soleBinder(Expr expr, Scope scope) {
        if (!(expr instanceof Expr.Name name) || scope.isBoundInClass(name.id())) {
            return null;
        }
        List<Node> binders = scope.resolve(name.id()).binders();
        return binders.size() == 1 ? binders.getFirst() : null;
    }

    /** Whether the first decorator to see the class is certain to be the library's. */
    private boolean isDecorated(Stmt.ClassDef def, Scope outer) {
        if (def.decoratorList().isEmpty()) {
            return false;
        }
        Expr last = def.decoratorList().getLast();
        Expr decorator = last instanceof Expr.Call call ? call.func() : last;
        for (Stmt stmt : topLevel) {
            if (stmt instanceof Stmt.ImportFrom from && from.level() == 0 && MODULE.equals(from.module())) {
                if (isOneOf(soleBinder(decorator, outer), from.names(), "dataclass")) {
                    return true;
                }
            } else if (stmt instanceof Stmt.Import plain
                    && decorator instanceof Expr.Attribute attribute
                    && attribute.attr().equals("dataclass")
                    && isOneOf(soleBinder(attribute.value(), outer), plain.names(), MODULE)) {
                return true;
            }
        }
        return false;
    }

    private static boolean isOneOf(@Nullable Node binder, List<Alias> aliases, String imported) {
        return binder instanceof Alias alias && alias.name().equals(imported) && aliases.contains(alias);
    }

    @Override
    public Stmt statement(Stmt stmt) {
        Stmt rewritten = super.statement(stmt);
        List<Stmt> added = additions.get(stmt);
        if (added == null || !(rewritten instanceof Stmt.ClassDef def)) {
            return rewritten;
        }
        List<Stmt> body = new ArrayList<>(def.body());
        body.addAll(added);
        return new Stmt.ClassDef(
                def.name(), def.bases(), def.keywords(), body, def.decoratorList(), def.typeParams(), def.span());
    }

    @Override
    public Expr expression(Expr expr) {
        return expr;
    }
}
