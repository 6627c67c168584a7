package dev.pyc.lowering.abi;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import dev.pyc.api.mir.MirData;
import dev.pyc.api.mir.MirData.Linkage;
import dev.pyc.api.mir.Value;
import dev.pyc.api.mir.Value.Address;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects the static data of one unit. */
public final class DataSection {
    private static final Address CACHES = new Address("caches");

    private final List<MirData> data = new ArrayList<>();
    private final Map<List<MirData.Item>, Address> constants = new HashMap<>();
    private int caches;

    public static List<MirData.Item> words(List<? extends Value> values) {
        List<MirData.Item> items = new ArrayList<>(values.size());
        for (Value value : values) {
            items.add(new MirData.Word(value));
        }
        return items;
    }

    public void define(Address name, Linkage linkage, List<MirData.Item> items) {
        data.add(new MirData(name.symbol(), linkage, items));
    }

    /** A C string in UTF-8. */
    public Address text(String text) {
        return bytes(new String(text.getBytes(UTF_8), ISO_8859_1));
    }

    public Address bytes(String latin1) {
        return constant("text", List.of(new MirData.Text(latin1)));
    }

    public Address table(List<? extends Value> values) {
        return constant("table", words(values));
    }

    private Address constant(String kind, List<MirData.Item> items) {
        return constants.computeIfAbsent(items, _ -> {
            Address name = new Address(kind + "." + data.size());
            define(name, Linkage.CONSTANT, items);
            return name;
        });
    }

    /** Room for the inline cache of one attribute access. */
    public Address newCache() {
        return CACHES.plus((long) caches++ * Layout.CACHE_WORDS * Layout.WORD_BYTES);
    }

    public List<MirData> finish() {
        if (caches > 0) {
            define(CACHES, Linkage.PRIVATE, List.of(new MirData.Zeros(caches * Layout.CACHE_WORDS)));
        }
        return data;
    }
}
