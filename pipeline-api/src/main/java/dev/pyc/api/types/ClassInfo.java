package dev.pyc.api.types;

import dev.pyc.api.core.CoreFunction;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The class that one {@code class} statement is expected to make. */
public interface ClassInfo {
    CoreFunction body();

    String name();

    /** The classes of its MRO that the program defines, starting with itself. */
    List<ClassInfo> mro();

    /** Whether its instances are laid out as {@code object}'s and get their attributes in the usual way. */
    boolean isOrdinary();

    /** The names of the items, if it is a named tuple whose instances have no other attributes; otherwise none. */
    List<String> itemNames();

    /** Whether specialised code can have a plan for it. */
    default boolean isPlannable() {
        return isOrdinary() || !itemNames().isEmpty();
    }

    default boolean hasStoreHook() {
        return member(PlainStore.METHOD, null) != null;
    }

    /** Whether a metaclass may change what calling it does. */
    boolean hasMetaclass();

    /** Whether it descends from {@code abc.ABC}, so that other classes can be registered as its subclasses. */
    boolean isAbstractBase();

    /** Whether it may have members that inference has not seen. */
    boolean hasUnknownMembers();

    /** What its own body binds to a name, and what is assigned to that attribute of the class; null if neither. */
    @Nullable
    Type ownMember(String name);

    /** The first member of this name along the MRO, starting after the class {@code after} if that is not null. */
    default @Nullable Type member(String name, @Nullable ClassInfo after) {
        List<ClassInfo> classes = mro();
        for (int i = after == null ? 0 : classes.indexOf(after) + 1; i < classes.size(); i++) {
            Type found = classes.get(i).ownMember(name);
            if (found != null) {
                return found;
            }
        }
        return null;
    }

    /** The attributes that every new instance gets, in order. */
    List<String> leadingFields();

    /** Every attribute that its instances are seen to get. */
    List<String> fields();

    Type fieldType(String name);
}
