/* MT19937, the Mersenne Twister of Matsumoto and Nishimura, drawn from as CPython draws from it. */
#include "pyc.h"

enum { WORDS = 624, MIDDLE = 397 };

typedef struct Twister {
    Object head;
    uint32_t *words;
    int64_t used;
} Twister;

static uint32_t twisted(uint32_t word, uint32_t following, uint32_t distant) {
    uint32_t joined = (word & 0x80000000u) | (following & 0x7fffffffu);
    return distant ^ joined >> 1 ^ (-(joined & 1) & 0x9908b0dfu);
}

/* Three loops in place of indices modulo WORDS, so that they vectorise. */
static __attribute__((noinline)) void refill(Twister *twister) {
    uint32_t *w = twister->words;
    for (int i = 0; i < WORDS - MIDDLE; i++) w[i] = twisted(w[i], w[i + 1], w[i + MIDDLE]);
    for (int i = WORDS - MIDDLE; i < WORDS - 1; i++) w[i] = twisted(w[i], w[i + 1], w[i + MIDDLE - WORDS]);
    w[WORDS - 1] = twisted(w[WORDS - 1], w[0], w[MIDDLE - 1]);
    twister->used = 0;
}

static inline uint32_t draw(Twister *twister) {
    if (pyc_unlikely(twister->used >= WORDS)) refill(twister);
    uint32_t word = twister->words[twister->used++];
    word ^= word >> 11;
    word ^= word << 7 & 0x9d2c5680u;
    word ^= word << 15 & 0xefc60000u;
    return word ^ word >> 18;
}

/* For 1 to 64 bits. The low word is drawn first, and the last gives up its low bits. */
static inline uint64_t draw_bits(Twister *twister, int count) {
    if (count <= 32) return draw(twister) >> (32 - count);
    uint64_t low = draw(twister);
    return (uint64_t)(draw(twister) >> (64 - count)) << 32 | low;
}

static uint32_t folded(uint32_t word) { return word ^ word >> 30; }

static int advance(uint32_t *words, int position) {
    if (position + 1 < WORDS) return position + 1;
    words[0] = words[WORDS - 1];
    return 1;
}

/* The authors' init_by_array; the key is little-endian words. */
static void seed_from(Twister *twister, const uint8_t *key, int64_t key_words) {
    uint32_t *w = twister->words;
    w[0] = 19650218u;
    for (uint32_t i = 1; i < WORDS; i++) w[i] = 1812433253u * folded(w[i - 1]) + i;
    int at = 1;
    uint32_t place = 0, part;
    for (int64_t round = 0; round < WORDS || round < key_words; round++, at = advance(w, at)) {
        memcpy(&part, key + sizeof part * place, sizeof part);
        w[at] = (w[at] ^ folded(w[at - 1]) * 1664525u) + part + place;
        if (++place == key_words) place = 0;
    }
    for (int round = 1; round < WORDS; round++, at = advance(w, at)) {
        w[at] = (w[at] ^ folded(w[at - 1]) * 1566083941u) - (uint32_t)at;
    }
    w[0] = 0x80000000u;
    twister->used = WORDS;
}

static Value twister_new(Value type, Value args, Value keywords) {
    (void)args, (void)keywords;
    Twister *twister = pyc_instantiate((Type *)type, sizeof *twister);
    twister->words = pyc_allocate_raw(WORDS * sizeof(uint32_t));
    /* Any state will do until it is seeded, as long as it is not all zeros. */
    for (uint32_t i = 0; i < WORDS; i++) twister->words[i] = 1812433253u * (i + 1);
    twister->used = WORDS;
    return (Value)twister;
}

static Value twister_seed(Twister *twister, Value key) {
    seed_from(twister, pyc_bytes_data(key), pyc_str_length(key) / (int64_t)sizeof(uint32_t));
    return PYC_NONE;
}

Value pyc_twister_random(Twister *twister) {
    uint64_t high = draw(twister) >> 5, low = draw(twister) >> 6;
    return pyc_float((double)(high << 26 | low) * 0x1p-53);
}

static Value draw_big(Twister *twister, int64_t count) {
    Value bytes = pyc_bytes(NULL, (count + 31) / 32 * (int64_t)sizeof(uint32_t));
    if (!bytes) return PYC_NULL;
    for (uint8_t *out = pyc_bytes_data(bytes); count > 0; count -= 32, out += sizeof(uint32_t)) {
        uint32_t word = (uint32_t)draw_bits(twister, count < 32 ? (int)count : 32);
        memcpy(out, &word, sizeof word);
    }
    return pyc_call_named(PYC_NAME("from_bytes"), (Value[]){(Value)&pyc_int_type, bytes, PYC_NAME("little")}, 3);
}

Value pyc_twister_getrandbits(Twister *twister, Value bits) {
    int count;
    if (pyc_to_c_int(bits, &count) < 0) return PYC_NULL;
    if (count < 0) return pyc_raise(&pyc_ValueError, "number of bits must be non-negative");
    if (count > 64) return draw_big(twister, count);
    uint64_t drawn = count ? draw_bits(twister, count) : 0;
    return count < 64 ? pyc_int((int64_t)drawn) : pyc_int_from_wide(drawn);
}

/* Draws numbers of the limit's width until one is below it. */
Value pyc_twister_below(Twister *twister, Value limit) {
    if (pyc_likely(pyc_is_small(limit) && pyc_small_value(limit) > 0)) {
        uint64_t bound = (uint64_t)pyc_small_value(limit), drawn;
        do drawn = draw_bits(twister, 64 - __builtin_clzll(bound));
        while (drawn >= bound);
        return pyc_small((int64_t)drawn);
    }
    if (!pyc_is_int(limit) || pyc_int_sign(limit) <= 0) {
        return pyc_raise(&pyc_ValueError, "the limit must be a positive int");
    }
    Value drawn;
    do drawn = draw_big(twister, pyc_int_bits(limit));
    while (drawn && pyc_int_order(drawn, limit) >= 0);
    return drawn;
}

static Value twister_words(Twister *twister) {
    Value state = pyc_tuple_new(WORDS + 1);
    for (int i = 0; i < WORDS; i++) pyc_tuple_items(state)[i] = pyc_small(twister->words[i]);
    pyc_tuple_items(state)[WORDS] = pyc_small(twister->used);
    return state;
}

static Value twister_set_words(Twister *twister, Value state) {
    if (!pyc_is_a(state, &pyc_tuple_type)) return pyc_raise(&pyc_TypeError, "state vector must be a tuple");
    if (pyc_tuple_length(state) != WORDS + 1) return pyc_raise(&pyc_ValueError, "state vector is the wrong size");
    int64_t numbers[WORDS + 1];
    for (int i = 0; i <= WORDS; i++) {
        if (pyc_to_index(pyc_tuple_items(state)[i], &pyc_OverflowError, &numbers[i]) < 0) return PYC_NULL;
        if (i < WORDS && numbers[i] < 0) {
            return pyc_raise(&pyc_OverflowError, "can't convert negative value to unsigned int");
        }
    }
    if (numbers[WORDS] < 0 || numbers[WORDS] > WORDS) return pyc_raise(&pyc_ValueError, "invalid state");
    for (int i = 0; i < WORDS; i++) twister->words[i] = (uint32_t)numbers[i];
    twister->used = numbers[WORDS];
    return PYC_NONE;
}

static Type twister_type = {
    PYC_TYPE(twister_type, "random.MersenneTwister"),
    .size = sizeof(Twister),
    .flags = PYC_TYPE_SUBCLASSABLE,
    .create = {"MersenneTwister(*args, **kwargs)", twister_new},
    .methods = (const Method[]){{"random()", pyc_twister_random},
                                {"getrandbits(k, /)", pyc_twister_getrandbits},
                                {"_randbelow(n, /)", pyc_twister_below},
                                {"_seed(key, /)", twister_seed},
                                {"_words()", twister_words},
                                {"_set_words(state, /)", twister_set_words},
                                {0}},
};

const NativeModule pyc_native_random = {
    .name = "random",
    .functions = (const Method[]){{0}},
    .types = (Type *const[]){&twister_type, NULL},
};
