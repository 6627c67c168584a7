package dev.pyc.typecheck.scopes;

import dev.pyc.api.ast.Node;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * A region of source with names of its own. An <i>inlined</i> scope keeps its variables in the frame of the scope
 * around it, so they need no cells. Methods take names as written, and mangle them.
 */
public final class Scope {
    /** The cell through which methods find their class. */
    public static final String CLASS_CELL = "__class__";

    /** The variable of a class scope that holds its namespace. */
    public static final String NAMESPACE = "__classdict__";

    /** Starts a name that the compiler writes for a built-in, which nothing in the program can shadow. */
    public static final String BUILTIN_MARK = ".";

    public enum Kind {
        MODULE,
        CLASS,
        FUNCTION,
        /** Of a list, set or dict. Always inlined. */
        COMPREHENSION,
        /** A generator expression. */
        GENERATOR,
        /** Holds the type parameters of a definition. Always inlined. */
        TYPE_PARAMETERS,
        /** The value of a type alias, or a bound or default of a type parameter, which is evaluated on demand. */
        LAZY
    }

    private final Kind kind;
    private final Node node;
    private final @Nullable Scope parent;
    private final Scope module;
    private final String name;
    private final String privatePrefix;
    private final IdentityHashMap<Object, Scope> scopesByKey;
    private final List<Scope> children = new ArrayList<>();
    private final Map<String, Variable> variables = new LinkedHashMap<>();
    private final List<Variable> free = new ArrayList<>();
    private final SortedSet<String> staticAttributes = new TreeSet<>();
    private boolean inlined;

    final Map<String, Mention> mentions = new LinkedHashMap<>();
    final List<Variable> alsoUses = new ArrayList<>();
    boolean yields;
    boolean awaits;
    boolean annotates;

    @Nullable
    Node consumer;

    Scope(Node node) {
        this.kind = Kind.MODULE;
        this.node = node;
        this.parent = null;
        this.module = this;
        this.name = "<module>";
        this.privatePrefix = "";
        this.scopesByKey = new IdentityHashMap<>();
    }

    private Scope(Kind kind, Node node, String name, Scope parent) {
        this.kind = kind;
        this.node = node;
        this.parent = parent;
        this.module = parent.module;
        this.name = name;
        this.privatePrefix = kind == Kind.CLASS ? privatePrefix(name) : parent.privatePrefix;
        this.scopesByKey = parent.scopesByKey;
        this.inlined = kind == Kind.COMPREHENSION || kind == Kind.TYPE_PARAMETERS;
        if (kind == Kind.CLASS) {
            variable(NAMESPACE);
            variable(CLASS_CELL);
        }
    }

    private static String privatePrefix(String className) {
        int start = 0;
        while (start < className.length() && className.charAt(start) == '_') {
            start++;
        }
        return start == className.length() ? "" : "_" + className.substring(start);
    }

    Scope addChild(Kind childKind, Object key, Node childNode, String childName) {
        Scope child = new Scope(childKind, childNode, childName, this);
        children.add(child);
        scopesByKey.put(key, child);
        return child;
    }

    /**
     * The scope that a node opens. The key of type parameters is their list, that of an alias's value is the statement,
     * and that of a bound or default is its span.
     */
    public Scope opened(Object key) {
        return Objects.requireNonNull(scopesByKey.get(key));
    }

    /** The scope that a function, class or comprehension opens; this one for any other node. */
    public Scope openedOr(Node other) {
        Scope opened = scopesByKey.get(other);
        return opened == null ? this : opened;
    }

    public Kind kind() {
        return kind;
    }

    public Node node() {
        return node;
    }

    public String name() {
        return name;
    }

    public Scope parent() {
        return Objects.requireNonNull(parent);
    }

    public List<Scope> children() {
        return children;
    }

    public Collection<Variable> variables() {
        return variables.values();
    }

    /** The variables of outer frames that this frame, or one inside it, uses. */
    public List<Variable> freeVariables() {
        return free;
    }

    /** For a class, the attributes of {@code self} that its methods assign. */
    public SortedSet<String> staticAttributes() {
        return staticAttributes;
    }

    public boolean yields() {
        return yields;
    }

    public boolean awaits() {
        return awaits;
    }

    /** Whether it has an annotated assignment. */
    public boolean annotates() {
        return annotates;
    }

    /** For a generator expression, the loop or clause that iterates over it, or the call that takes it first. */
    public @Nullable Node consumer() {
        return consumer;
    }

    public boolean isInlined() {
        return inlined;
    }

    /** Makes a generator expression part of the frame around it. Must come before {@link #findCaptures}. */
    public void inline() {
        inlined = true;
    }

    /** The scope whose frame runs this one's code. */
    public Scope frame() {
        return inlined ? parent().frame() : this;
    }

    boolean isComprehension() {
        return kind == Kind.COMPREHENSION || kind == Kind.GENERATOR;
    }

    boolean isAnnotation() {
        return kind == Kind.TYPE_PARAMETERS || kind == Kind.LAZY;
    }

    public String qualifiedName() {
        if (parent == null) {
            return name;
        }
        Scope outer = parent;
        while (outer.kind == Kind.COMPREHENSION || outer.isAnnotation()) {
            outer = outer.parent();
        }
        if (outer.kind == Kind.MODULE || outer.has(outer.mangle(name), Mention.GLOBAL)) {
            return name;
        }
        return outer.qualifiedName() + (outer.kind == Kind.FUNCTION ? ".<locals>." : ".") + name;
    }

    /** {@code __x} in a class {@code C} is {@code _C__x}. */
    public String mangle(String written) {
        boolean isPrivate = !privatePrefix.isEmpty()
                && written.startsWith("__")
                && !written.endsWith("__")
                && written.indexOf('.') < 0;
        return isPrivate ? privatePrefix + written : written;
    }

    /** The variable that a name means here; where {@link #searchedClass} applies, the one to fall back on. */
    public Variable resolve(String written) {
        return lookUp(mangle(written));
    }

    /** The class whose namespace a read of the name tries first. */
    public @Nullable Scope searchedClass(String written) {
        return searchedClassOf(mangle(written));
    }

    /** Whether this scope's own code reads the name. */
    public boolean reads(String written) {
        return has(mangle(written), Mention.READ);
    }

    /** Whether this scope or one inside it reads the name. */
    public boolean readsAnywhere(String written) {
        boolean found = reads(written);
        for (int i = 0; i < children.size() && !found; i++) {
            found = children.get(i).readsAnywhere(written);
        }
        return found;
    }

    /** Whether a read of the name may find something that a class body has bound. */
    public boolean isBoundInClass(String written) {
        Scope searched = searchedClass(written);
        return searched != null && searched.has(mangle(written), Mention.BOUND);
    }

    /** Whether assigning to the name here stores in the namespace of a class. */
    public boolean storesInNamespace(String written) {
        return kind == Kind.CLASS && !has(mangle(written), Mention.GLOBAL | Mention.NONLOCAL);
    }

    /** One of this scope's own variables, if the source mentions it. */
    public @Nullable Variable find(String mangled) {
        return variables.get(mangled);
    }

    /** One of this scope's own variables. */
    public Variable variable(String mangled) {
        Variable variable = variables.get(mangled);
        if (variable == null) {
            variable = new Variable(mangled, this);
            variables.put(mangled, variable);
        }
        return variable;
    }

    private @Nullable Scope searchedClassOf(String mangled) {
        Scope scope = this;
        while (scope.isAnnotation() && !scope.has(mangled, Mention.BOUND)) {
            scope = scope.parent();
        }
        return scope.kind == Kind.CLASS && !scope.has(mangled, Mention.GLOBAL) ? scope : null;
    }

    Variable lookUp(String mangled) {
        boolean seesClass = true;
        for (Scope scope = this; scope.parent != null; scope = scope.parent) {
            if (scope.kind == Kind.CLASS && scope != this && mangled.equals(CLASS_CELL)) {
                return scope.variable(CLASS_CELL);
            }
            Mention mention = scope.kind == Kind.CLASS && !seesClass ? null : scope.mentions.get(mangled);
            if (mention != null && (mention.isLocal() || mention.has(Mention.GLOBAL))) {
                return (mention.isLocal() && scope.kind != Kind.CLASS ? scope : module).variable(mangled);
            }
            seesClass &= scope.isAnnotation();
        }
        return module.variable(mangled);
    }

    boolean has(String mangled, int anyFlag) {
        Mention mention = mentions.get(mangled);
        return mention != null && mention.has(anyFlag);
    }

    /** Finds the variables that need cells, and the free variables of each frame, in this scope and below. */
    public void findCaptures() {
        for (Map.Entry<String, Mention> entry : mentions.entrySet()) {
            Scope searched = searchedClassOf(entry.getKey());
            if (searched != null) {
                use(searched.variable(NAMESPACE));
            }
            if (kind != Kind.CLASS || entry.getValue().has(Mention.READ | Mention.GLOBAL | Mention.NONLOCAL)) {
                use(lookUp(entry.getKey()));
            }
        }
        for (Variable variable : alsoUses) {
            use(variable);
        }
        for (Scope child : children) {
            child.findCaptures();
        }
        if (free.size() > 1) {
            free.sort(Comparator.comparing(Variable::name));
        }
    }

    private void use(Variable variable) {
        Scope home = variable.owner().frame();
        for (Scope user = frame(); user != home; user = user.parent().frame()) {
            variable.capture();
            if (!variable.isGlobal() && !user.free.contains(variable)) {
                user.free.add(variable);
            }
        }
    }
}
