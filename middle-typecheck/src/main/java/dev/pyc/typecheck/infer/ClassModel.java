package dev.pyc.typecheck.infer;

import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.core.CoreProgram;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.ClassInfo;
import dev.pyc.api.types.Type;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What inference knows of a class: its bases, its members, and the attributes of its instances. */
final class ClassModel implements ClassInfo {
    /** Bases from outside that add no state to instances and nothing that is looked up on them. */
    private static final Set<String> NEUTRAL_BASES = Set.of("object", "abc.ABC", "typing.Generic", "typing.Protocol");

    /** The variants of {@code __init__} that have received a new instance. */
    final Set<Variant> initialisers = new LinkedHashSet<>();

    private final CoreFunction body;
    private final Agenda agenda;
    private final Map<String, Slot> members = new HashMap<>();
    private final Map<String, Slot> fields = new LinkedHashMap<>();
    private List<ClassInfo> mro = List.of(this);
    private List<String> leadingFields = List.of();
    private @Nullable String nativeBase;
    private List<String> recordFields = List.of();
    private String className;
    private Atom.@Nullable Container contents;
    private boolean hasForeignBase;
    private boolean isExposed;
    private boolean usesAbc;
    private boolean namesMetaclass;

    ClassModel(CoreFunction body, Agenda agenda) {
        this.body = body;
        this.agenda = agenda;
        className = body.name();
    }

    void setContents(Atom.Container container) {
        contents = container;
    }

    /** For a subclass of a built-in container, what its instances are apart from their own members. */
    Atom.@Nullable Container contents() {
        return mro.stream()
                .map(each -> of(each).contents)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
    }

    /** Makes it a named tuple. */
    void setRecord(String name, List<String> names) {
        className = name;
        recordFields = names;
        hasForeignBase = true;
    }

    /** The names of a named tuple's items; none for any other class. */
    List<String> recordFields() {
        return mro.stream()
                .map(each -> of(each).recordFields)
                .filter(names -> !names.isEmpty())
                .findFirst()
                .orElse(List.of());
    }

    @Override
    public List<String> itemNames() {
        boolean hasNoDict =
                mro.stream().allMatch(each -> !of(each).recordFields.isEmpty() || each.ownMember("__slots__") != null);
        return hasNoDict && member("__getattribute__", null) == null ? recordFields() : List.of();
    }

    /** The types of a named tuple's items. */
    Atom.Tuple items() {
        return new Atom.Tuple(
                recordFields().stream().map(each -> fieldSlot(each).read()).toList());
    }

    @Override
    public String name() {
        return className;
    }

    static ClassModel of(ClassInfo info) {
        return (ClassModel) info;
    }

    void inherit(List<Type> bases) {
        List<ClassInfo> order = new ArrayList<>(List.of(this));
        hasForeignBase = false;
        for (Type base : bases) {
            if (base.only() instanceof Atom.ClassObject(ClassInfo parent)
                    && !parent.mro().contains(this)) {
                // Keeping each class's last appearance is C3's order for all but contrived hierarchies.
                order.removeAll(parent.mro());
                order.addAll(parent.mro());
                hasForeignBase |= of(parent).hasForeignBase;
                nativeBase = nativeBase != null ? nativeBase : of(parent).nativeBase;
            } else {
                hasForeignBase |=
                        !(base.only() instanceof Atom.Named(String outside) && NEUTRAL_BASES.contains(outside));
                usesAbc |= base.is(new Atom.Named("abc.ABC")) || base.is(new Atom.Named("typing.Protocol"));
                if (base.only() instanceof Atom.Named(String outside)
                        && outside.startsWith(CoreProgram.NATIVE_PREFIX)) {
                    nativeBase = outside;
                }
            }
        }
        mro = order;
    }

    /** Notes that unseen code, such as a decorator, has had the class. */
    void expose() {
        isExposed = true;
    }

    /** The class of a native module that it extends, if any. */
    @Nullable
    String nativeBase() {
        return nativeBase;
    }

    void setAbstractBase() {
        usesAbc = true;
    }

    void setMetaclass() {
        namesMetaclass = true;
        expose();
    }

    Slot memberSlot(String name) {
        return members.computeIfAbsent(name, _ -> new Slot(agenda));
    }

    Slot fieldSlot(String name) {
        return fields.computeIfAbsent(name, _ -> new Slot(agenda));
    }

    /** As {@link #member}, but the running block is interpreted again if the answer changes. */
    @Nullable
    Type lookUp(String name, @Nullable ClassInfo after) {
        mro.forEach(each -> of(each).memberSlot(name).read());
        return member(name, after);
    }

    void setLeadingFields(List<String> names) {
        leadingFields = names;
    }

    @Override
    public CoreFunction body() {
        return body;
    }

    @Override
    public List<ClassInfo> mro() {
        return mro;
    }

    @Override
    public boolean isOrdinary() {
        return !hasForeignBase && member("__getattribute__", null) == null;
    }

    @Override
    public boolean isAbstractBase() {
        return mro.stream().anyMatch(each -> of(each).usesAbc);
    }

    @Override
    public boolean hasMetaclass() {
        return mro.stream().anyMatch(each -> of(each).namesMetaclass);
    }

    @Override
    public boolean hasUnknownMembers() {
        return hasForeignBase || mro.stream().anyMatch(each -> of(each).isExposed);
    }

    @Override
    public @Nullable Type ownMember(String name) {
        Slot slot = members.get(name);
        if (slot == null || slot.type().isNever()) {
            return null;
        }
        // `@x.setter` binds the name a second time.
        Type withSetter = slot.type().filter(atom -> atom instanceof Atom.Descriptor d && d.setter() != null);
        return withSetter.isNever() ? slot.type() : withSetter;
    }

    @Override
    public List<String> leadingFields() {
        return leadingFields;
    }

    @Override
    public List<String> fields() {
        return fields.keySet().stream()
                .filter(name -> !fieldType(name).isNever())
                .toList();
    }

    @Override
    public Type fieldType(String name) {
        return fieldSlot(name).type();
    }
}
