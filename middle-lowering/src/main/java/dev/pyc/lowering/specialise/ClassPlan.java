package dev.pyc.lowering.specialise;

import dev.pyc.api.core.CoreFunction;
import dev.pyc.api.mir.Field;
import dev.pyc.api.mir.MirData;
import dev.pyc.api.mir.MirType;
import dev.pyc.api.mir.Value;
import dev.pyc.api.types.Atom;
import dev.pyc.api.types.ClassInfo;
import dev.pyc.api.types.PlainStore;
import dev.pyc.lowering.abi.DataSection;
import dev.pyc.lowering.abi.Layout;
import dev.pyc.lowering.abi.Symbols;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What specialised code takes for granted about a class: the layout of its instances, and the members that it has
 * relied on. The runtime checks all of it, and gives the planned ids to shapes only while it holds.
 */
final class ClassPlan {
    /**
     * @param after for a member that {@code super} finds, the class that the search starts after
     */
    record Member(
            String name,
            Kind kind,
            @Nullable CoreFunction function,
            @Nullable ClassPlan after) {}

    /** As the runtime's {@code MemberKind}. */
    enum Kind {
        ABSENT,
        METHOD,
        STATIC,
        CLASS,
        PROPERTY,
        /** Not a member: the class does not descend from {@code after}. */
        UNRELATED
    }

    final ClassInfo info;
    final Value.Address address;
    private final int firstId;
    private final Set<Member> members = new LinkedHashSet<>();

    ClassPlan(ClassInfo info, int firstId) {
        this.info = info;
        this.firstId = firstId;
        address = new Value.Address("plan." + info.name() + "." + firstId);
        if (!info.hasStoreHook()) {
            members.add(new Member(PlainStore.METHOD, Kind.ABSENT, null, null));
        }
    }

    int fieldCount() {
        return info.leadingFields().size();
    }

    /** The id of the instances that have just this many of the fields. */
    long id(int fields) {
        return (long) firstId + fields;
    }

    Value shape(int fields) {
        return shapes().plus((long) fields * Layout.SHAPE_WORDS * Layout.WORD_BYTES);
    }

    private Value.Address shapes() {
        return new Value.Address(address.symbol() + ".shapes");
    }

    /** The position of a field; negative if it is not one of those that every instance starts with. */
    int positionOf(String name) {
        return info.leadingFields().indexOf(name);
    }

    Field field(int position) {
        String name = info.leadingFields().get(position);
        return Layout.attribute(name, position, info.fieldType(name).is(Atom.FLOAT) ? MirType.F64 : MirType.WORD);
    }

    int instanceBytes() {
        return (1 + capacity()) * Layout.WORD_BYTES;
    }

    /** Blocks come in pairs of words, so a spare attribute word may be free. */
    private int capacity() {
        return Math.max(info.fields().size(), fieldCount()) | 1;
    }

    void relyOn(Member member) {
        members.add(member);
    }

    void define(DataSection data) {
        List<Value> names = new ArrayList<>();
        StringBuilder kinds = new StringBuilder();
        for (int i = 0; i < fieldCount(); i++) {
            names.add(data.text(info.leadingFields().get(i)));
            kinds.append(field(i).type() == MirType.F64 ? 'f' : 'v');
        }
        info.itemNames().forEach(name -> names.add(data.text(name)));
        List<Value> rows = new ArrayList<>();
        for (Member member : members) {
            CoreFunction function = member.function();
            ClassPlan after = member.after();
            rows.add(data.text(member.name()));
            rows.add(Value.i64(member.kind().ordinal()));
            rows.add(function == null ? Symbols.NULL : Symbols.code(function));
            rows.add(after == null ? Symbols.NULL : after.address);
        }
        data.define(
                shapes(), MirData.Linkage.PRIVATE, List.of(new MirData.Zeros((fieldCount() + 1) * Layout.SHAPE_WORDS)));
        data.define(
                address,
                MirData.Linkage.PRIVATE,
                DataSection.words(List.of(
                        Symbols.DONE,
                        Symbols.DONE,
                        Value.i64(firstId),
                        Value.i64(capacity()),
                        Value.i64(fieldCount()),
                        data.table(names),
                        data.text(kinds.toString()),
                        Value.i64(members.size()),
                        data.table(rows),
                        shapes(),
                        Value.i64(info.itemNames().size()))));
    }
}
