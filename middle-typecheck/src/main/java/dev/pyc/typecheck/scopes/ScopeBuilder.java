package dev.pyc.typecheck.scopes;

import dev.pyc.api.ast.Alias;
import dev.pyc.api.ast.Arg;
import dev.pyc.api.ast.Arguments;
import dev.pyc.api.ast.Comprehension;
import dev.pyc.api.ast.ExceptHandler;
import dev.pyc.api.ast.Expr;
import dev.pyc.api.ast.ExprContext;
import dev.pyc.api.ast.Node;
import dev.pyc.api.ast.Pattern;
import dev.pyc.api.ast.Stmt;
import dev.pyc.api.ast.TypeParam;
import dev.pyc.api.diagnostic.CompileError;
import dev.pyc.api.diagnostic.Diagnostic;
import dev.pyc.api.source.SourceFile;
import dev.pyc.api.source.Span;
import dev.pyc.api.stage.ParsedModule;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Builds the tree of scopes of a module, and reports the syntax errors that depend on them in CPython's words. */
public final class ScopeBuilder {
    private final SourceFile file;
    private final boolean evaluatesAnnotations;
    private Scope scope;

    private ScopeBuilder(ParsedModule module) {
        this.file = module.source();
        this.evaluatesAnnotations = AnnotationMode.of(module) == AnnotationMode.EVALUATED;
        this.scope = new Scope(module.tree());
    }

    /** The module's scope, with every name resolved. */
    public static Scope build(ParsedModule module) {
        ScopeBuilder builder = new ScopeBuilder(module);
        builder.visitAll(module.tree().body());
        builder.link(builder.scope);
        return builder.scope;
    }

    private void visitAll(List<? extends @Nullable Node> nodes) {
        for (Node node : nodes) {
            visit(node);
        }
    }

    private void visit(@Nullable Node node) {
        if (node instanceof Expr expr) {
            expression(expr);
        } else if (node instanceof Stmt stmt) {
            statement(stmt);
        } else if (node != null) {
            clause(node);
        }
    }

    private void statement(Stmt stmt) {
        switch (stmt) {
            case Stmt.Assign assign -> {
                for (Expr target : assign.targets()) {
                    target(target, assign);
                }
                expression(assign.value());
            }
            case Stmt.AnyFunctionDef def -> function(def);
            case Stmt.ClassDef def -> classDefinition(def);
            case Stmt.AnnAssign assign -> annotatedAssignment(assign);
            case Stmt.AugAssign assign
            when assign.target() instanceof Expr.Name name -> {
                bind(name.id(), assign, 0);
                expression(assign.value());
                read(name.id(), name.span());
            }
            case Stmt.AugAssign assign -> {
                visitAll(assign.target().children());
                expression(assign.value());
            }
            case Stmt.AnyFor loop -> {
                visitAll(loop.children());
                consume(loop.iter(), loop);
            }
            case Stmt.TypeAlias alias -> {
                bind(alias.name().id(), alias, 0);
                Scope outer = enterTypeParameters(alias.typeParams(), alias);
                lazy(alias, alias.name().id(), alias.value());
                scope = outer;
            }
            case Stmt.Global global -> declare(global.names(), Mention.GLOBAL, "global", global.span());
            case Stmt.Nonlocal nonlocal -> declare(nonlocal.names(), Mention.NONLOCAL, "nonlocal", nonlocal.span());
            default -> visitAll(stmt.children());
        }
    }

    private void clause(Node node) {
        switch (node) {
            case Alias alias when alias.name().equals("*") -> {}
            case Alias alias -> bind(boundName(alias), alias, Mention.IMPORTED);
            case ExceptHandler handler -> bind(handler.name(), handler, Mention.DELETED);
            case Pattern.MatchAs pattern -> bind(pattern.name(), pattern, 0);
            case Pattern.MatchStar pattern -> bind(pattern.name(), pattern, 0);
            case Pattern.MatchMapping pattern -> bind(pattern.rest(), pattern, 0);
            default -> {}
        }
        visitAll(node.children());
    }

    /** The name that an import binds: {@code a} for {@code import a.b}. */
    public static String boundName(Alias alias) {
        if (alias.asname() != null) {
            return alias.asname();
        }
        int dot = alias.name().indexOf('.');
        return ParsedModule.publicName(dot < 0 ? alias.name() : alias.name().substring(0, dot));
    }

    private void expression(Expr expr) {
        switch (expr) {
            case Expr.Name name -> name(name);
            case Expr.Constant _ -> {}
            case Expr.Attribute attribute -> attribute(attribute);
            case Expr.Call call -> {
                expression(call.func());
                visitAll(call.args());
                visitAll(call.keywords());
                if (!call.args().isEmpty()) {
                    consume(call.args().getFirst(), call);
                }
            }
            case Expr.Lambda lambda -> {
                defaults(lambda.args());
                body(lambda, "<lambda>", lambda.args(), List.of(lambda.body()));
            }
            case Expr.ListComp c -> comprehension(c, c.generators(), List.of(c.elt()));
            case Expr.SetComp c -> comprehension(c, c.generators(), List.of(c.elt()));
            case Expr.DictComp c -> comprehension(c, c.generators(), List.of(c.key(), c.value()));
            case Expr.GeneratorExp c -> comprehension(c, c.generators(), List.of(c.elt()));
            case Expr.NamedExpr walrus -> walrus(walrus);
            case Expr.Yield _, Expr.YieldFrom _ -> {
                scope.yields = true;
                visitAll(expr.children());
            }
            case Expr.Await await -> {
                markAwait();
                expression(await.value());
            }
            default -> visitAll(expr.children());
        }
    }

    private void name(Expr.Name name) {
        if (name.ctx() != ExprContext.LOAD) {
            bind(name.id(), name, name.ctx() == ExprContext.DEL ? Mention.DELETED : 0);
            return;
        }
        read(name.id(), name.span());
        if (name.id().equals("super") && scope.kind() != Scope.Kind.MODULE && scope.kind() != Scope.Kind.CLASS) {
            read(Scope.CLASS_CELL, name.span());
        }
    }

    private void attribute(Expr.Attribute attribute) {
        if (attribute.ctx() == ExprContext.STORE
                && !attribute.span().isNone()
                && attribute.value() instanceof Expr.Name object
                && object.id().equals("self")) {
            Scope owner = scope;
            while (owner.kind() != Scope.Kind.MODULE && (owner == scope || owner.kind() != Scope.Kind.CLASS)) {
                owner = owner.parent();
            }
            owner.staticAttributes().add(attribute.attr());
        }
        expression(attribute.value());
    }

    private void target(Expr target, Stmt assignment) {
        if (target instanceof Expr.Name name) {
            bind(name.id(), assignment, 0);
        } else {
            expression(target);
        }
    }

    private void annotatedAssignment(Stmt.AnnAssign assign) {
        scope.annotates = true;
        if (!(assign.target() instanceof Expr.Name name)) {
            expression(assign.target());
        } else if (assign.simple()) {
            Mention mention = mention(scope, name.id());
            if (mention.has(Mention.GLOBAL | Mention.NONLOCAL) && scope.kind() != Scope.Kind.MODULE) {
                String keyword = mention.has(Mention.GLOBAL) ? "global" : "nonlocal";
                throw error(assign.span(), "annotated name '" + name.id() + "' can't be " + keyword);
            }
            bind(name.id(), assign, Mention.ANNOTATED);
        } else if (assign.value() != null) {
            bind(name.id(), assign, 0);
        }
        if (evaluatesAnnotations && scope.kind() != Scope.Kind.FUNCTION) {
            expression(assign.annotation());
        }
        visit(assign.value());
    }

    private void function(Stmt.AnyFunctionDef def) {
        bind(def.name(), def, 0);
        visitAll(def.decoratorList());
        defaults(def.args());
        Scope outer = enterTypeParameters(def.typeParams(), def);
        if (evaluatesAnnotations) {
            for (Arg parameter : def.args().all()) {
                visit(parameter.annotation());
            }
            visit(def.returns());
        }
        body(def, def.name(), def.args(), def.body());
        scope = outer;
    }

    private void defaults(Arguments arguments) {
        visitAll(arguments.defaults());
        visitAll(arguments.kwDefaults());
    }

    private void body(Node function, String name, Arguments arguments, List<? extends Node> body) {
        scope = scope.addChild(Scope.Kind.FUNCTION, function, function, name);
        for (Arg parameter : inFrameOrder(arguments)) {
            // The validator compares spellings, but __a and _C__a are one name in a class C.
            if (mention(scope, parameter.arg()).has(Mention.PARAMETER)) {
                throw error(parameter.span(), "duplicate argument '" + parameter.arg() + "' in function definition");
            }
            bind(parameter.arg(), parameter, Mention.PARAMETER);
        }
        visitAll(body);
        scope = scope.parent();
    }

    /** The parameters, with {@code *args} moved after the keyword-only ones. */
    public static List<Arg> inFrameOrder(Arguments arguments) {
        List<Arg> parameters = arguments.all();
        if (arguments.vararg() != null) {
            int positional = arguments.posonlyargs().size() + arguments.args().size();
            parameters.add(positional + arguments.kwonlyargs().size(), parameters.remove(positional));
        }
        return parameters;
    }

    private void classDefinition(Stmt.ClassDef def) {
        bind(def.name(), def, 0);
        visitAll(def.decoratorList());
        Scope outer = enterTypeParameters(def.typeParams(), def);
        visitAll(def.bases());
        visitAll(def.keywords());
        scope = scope.addChild(Scope.Kind.CLASS, def, def, def.name());
        for (TypeParam parameter : def.typeParams()) {
            // The body stores them in __type_params__, whatever it binds to their names.
            Variable variable = scope.parent().variable(scope.parent().mangle(parameter.name()));
            scope.alsoUses.add(variable);
        }
        visitAll(def.body());
        scope = outer;
    }

    /** Returns the scope to go back to. */
    private Scope enterTypeParameters(List<TypeParam> parameters, Stmt owner) {
        Scope outer = scope;
        if (parameters.isEmpty()) {
            return outer;
        }
        scope = scope.addChild(Scope.Kind.TYPE_PARAMETERS, parameters, owner, "<generic parameters>");
        for (TypeParam parameter : parameters) {
            bind(parameter.name(), parameter, 0);
            for (Node value : parameter.children()) {
                lazy(value.span(), parameter.name(), value);
            }
        }
        return outer;
    }

    private void lazy(Object key, String name, Node value) {
        scope = scope.addChild(Scope.Kind.LAZY, key, value, name);
        visit(value);
        scope = scope.parent();
    }

    private void comprehension(Expr whole, List<Comprehension> clauses, List<Expr> results) {
        iterable(clauses.getFirst());
        Scope.Kind kind = whole instanceof Expr.GeneratorExp ? Scope.Kind.GENERATOR : Scope.Kind.COMPREHENSION;
        scope = scope.addChild(kind, whole, whole, "<genexpr>");
        for (int i = 0; i < clauses.size(); i++) {
            Comprehension clause = clauses.get(i);
            expression(clause.target());
            if (i > 0) {
                iterable(clause);
            }
            if (clause.isAsync()) {
                markAwait();
            }
            visitAll(clause.ifs());
        }
        visitAll(results);
        scope = scope.parent();
    }

    private void iterable(Comprehension clause) {
        expression(clause.iter());
        consume(clause.iter(), clause);
    }

    private void consume(Expr operand, Node consumer) {
        if (operand instanceof Expr.GeneratorExp) {
            scope.opened(operand).consumer = consumer;
        }
    }

    private void markAwait() {
        scope.frame().awaits = true;
    }

    /** In a comprehension, {@code :=} binds in the scope around it. */
    private void walrus(Expr.NamedExpr walrus) {
        Scope inner = scope;
        for (; scope.isComprehension(); scope = scope.parent()) {
            mention(scope, walrus.target().id()).flags |= Mention.WALRUS;
        }
        bind(walrus.target().id(), walrus, Mention.WALRUS);
        scope = inner;
        expression(walrus.value());
    }

    private void declare(List<String> names, int flag, String keyword, Span at) {
        for (String name : names) {
            Mention mention = mention(scope, name);
            if (mention.has(Mention.PARAMETER)) {
                throw error(at, "name '" + name + "' is parameter and " + keyword);
            } else if (mention.has(Mention.ANNOTATED) && !mention.has(Mention.READ)) {
                throw error(at, "annotated name '" + name + "' can't be " + keyword);
            } else if (mention.has(Mention.READ)) {
                throw error(at, "name '" + name + "' is used prior to " + keyword + " declaration");
            } else if (mention.has(Mention.BOUND) && !mention.has(Mention.IMPORTED)) {
                throw error(at, "name '" + name + "' is assigned to before " + keyword + " declaration");
            }
            mention.flags |= flag;
            if (mention.declaration.isNone()) {
                mention.declaration = at;
            }
        }
    }

    private void read(String name, Span at) {
        Mention mention = mention(scope, name);
        if (!mention.has(Mention.READ)) {
            mention.flags |= Mention.READ;
            mention.firstRead = at;
        }
    }

    private void bind(@Nullable String name, Node binder, int flags) {
        if (name == null) {
            return;
        }
        Mention mention = mention(scope, name);
        mention.flags |= Mention.BOUND | flags;
        mention.binders.add(binder);
    }

    private static Mention mention(Scope scope, String written) {
        String name = scope.mangle(written);
        Mention mention = scope.mentions.get(name);
        if (mention == null) {
            mention = new Mention();
            scope.mentions.put(name, mention);
        }
        return mention;
    }

    /** Tells each variable what every scope does with it. */
    private void link(Scope linked) {
        for (Map.Entry<String, Mention> entry : linked.mentions.entrySet()) {
            Mention mention = entry.getValue();
            if (mention.has(Mention.NONLOCAL)) {
                checkNonlocal(linked, entry.getKey(), mention);
            }
            if (linked.kind() != Scope.Kind.CLASS || !mention.isLocal()) {
                linked.lookUp(entry.getKey()).absorb(mention);
            } else if (mention.has(Mention.READ)) {
                linked.lookUp(entry.getKey()).absorb(mention.readsOnly());
            }
        }
        for (Scope child : linked.children()) {
            link(child);
        }
    }

    private void checkNonlocal(Scope user, String name, Mention mention) {
        if (mention.has(Mention.GLOBAL)) {
            throw error(mention.declaration, "name '" + name + "' is nonlocal and global");
        } else if (user.kind() == Scope.Kind.MODULE) {
            throw error(mention.declaration, "nonlocal declaration not allowed at module level");
        }
        Scope owner = user.lookUp(name).owner();
        if (owner.kind() == Scope.Kind.MODULE) {
            throw error(mention.declaration, "no binding for nonlocal '" + name + "' found");
        } else if (owner.kind() == Scope.Kind.TYPE_PARAMETERS) {
            throw error(mention.declaration, "nonlocal binding not allowed for type parameter '" + name + "'");
        }
    }

    private CompileError error(Span at, String message) {
        return new CompileError(Diagnostic.error("syntax", file, at, message));
    }
}
