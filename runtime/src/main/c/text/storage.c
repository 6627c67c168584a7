/* Making, joining, comparing, hashing and interning strings. */
#include <stdlib.h>
#include <sys/auxv.h>

#include "internal.h"

#define FOUR(each, n) each(n), each(n + 1), each(n + 2), each(n + 3)
#define SIXTEEN(each, n) FOUR(each, n), FOUR(each, n + 4), FOUR(each, n + 8), FOUR(each, n + 12)
#define SIXTY_FOUR(each, n) SIXTEEN(each, n), SIXTEEN(each, n + 16), SIXTEEN(each, n + 32), SIXTEEN(each, n + 48)
#define EVERY_BYTE(each) SIXTY_FOUR(each, 0), SIXTY_FOUR(each, 64), SIXTY_FOUR(each, 128), SIXTY_FOUR(each, 192)
#define ITSELF(n) (n)
#define CHARACTER(n) {{&pyc_str_type.shape}, 1, &latin1[n], 0, 1, (n) < 0x80, true, PYC_STR}

static uint8_t latin1[256] = {EVERY_BYTE(ITSELF)};
Str pyc_characters[256] = {EVERY_BYTE(CHARACTER)};
Str pyc_empty_str = {{&pyc_str_type.shape}, 0, latin1, 0, 1, true, true, PYC_STR};

#define CONVERT(To, From)                                                                                              \
    for (int64_t i = 0; i < count; i++) ((To *)to)[i] = (To)((const From *)from)[i]

void pyc_text_convert(void *restrict to, int to_width, const void *restrict from, int from_width, int64_t count) {
    if (from_width == 1 && to_width == 2) CONVERT(uint16_t, uint8_t);
    else if (from_width == 1) CONVERT(uint32_t, uint8_t);
    else if (from_width == 2 && to_width == 1) CONVERT(uint8_t, uint16_t);
    else if (from_width == 2) CONVERT(uint32_t, uint16_t);
    else if (to_width == 1) CONVERT(uint8_t, uint32_t);
    else CONVERT(uint16_t, uint32_t);
}

uint32_t pyc_text_widest(const void *units, int width, int64_t count) {
    if (width == 1) return pyc_text_ascii_prefix(units, count) == count ? 0x7F : 0xFF;
    uint32_t upper_halves = width == 2 ? 0xAAAA : 0xCCCC, nonzero = 0, high = 0; /* a bit for each place in a block */
    for (int64_t i = 0, size = count * width; i < size; i += BLOCK) {
        Block block = load_block((const uint8_t *)units + i, size - i);
        if ((nonzero |= bits_within(block != 0, size - i)) & upper_halves) return width == 2 ? 0xFFFF : 0x1FFFFF;
        high |= bits_within(block >= 0x80, size - i);
    }
    return nonzero & ~unit_starts(width) ? 0xFFFF : high ? 0xFF : 0x7F;
}

Block pyc_text_partial_block(const void *from, int64_t count) {
    Block block = 0;
    copy_bytes(&block, from, count);
    return block;
}

enum { STRETCH = 256 };

PYC_WIDE_VECTORS static int64_t ascii_stretches(const uint8_t *bytes, int64_t count) {
    int64_t i = 0;
    for (; i + STRETCH <= count; i += STRETCH) {
        uint64_t all = 0;
        for (int k = 0; k < STRETCH; k += sizeof all) all |= load64(bytes + i + k);
        if (all & UINT64_C(0x8080808080808080)) break;
    }
    return i;
}

int64_t pyc_text_ascii_prefix(const uint8_t *bytes, int64_t count) {
    int64_t i = count < STRETCH ? 0 : ascii_stretches(bytes, count);
    for (; i < count; i += BLOCK) {
        uint32_t high = bits_of(load_block(bytes + i, count - i) >= 0x80);
        if (high) return smaller(i + __builtin_ctz(high), count);
    }
    return count;
}

Value pyc_str_from_ascii(const char *ascii, int64_t count) { return ascii_str(ascii, count); }

Value pyc_str_from_wide_code_point(uint32_t code_point) {
    Str *s = new_str(1, code_point);
    put_unit(s->data, s->width, 0, code_point);
    return (Value)s;
}

Value pyc_str_from_units(const void *units, int64_t count, int width) {
    if (count == 0) return PYC_EMPTY_STR;
    if (count == 1) return pyc_str_item((Value) & (Str){.data = (void *)units, .width = (uint8_t)width}, 0);
    Str *s = new_str(count, pyc_text_widest(units, width, count));
    if (s) copy_units(s->data, s->width, units, width, count);
    return (Value)s;
}

Value pyc_str_piece(Value text, int64_t start, int64_t stop) {
    const Str *s = str_of(text);
    int64_t count = stop - start;
    if (count == s->length && (pyc_is_exact_str(text) || s->head.shape == &pyc_bytes_type.shape)) return text;
    Value shared = count >= SHORTEST_SHARED ? pyc_text_share(s, start, count, s->kind) : PYC_NULL;
    if (shared) return shared;
    if (s->is_ascii) return ascii_str(address(s, start), count);
    if (s->kind == PYC_BYTES) return pyc_bytes(address(s, start), count);
    if (s->kind == PYC_BYTEARRAY) return pyc_bytearray(address(s, start), count);
    return pyc_str_from_units(address(s, start), count, s->width);
}

Value pyc_text_as_subclass(Type *type, Value text) {
    if (!text || pyc_is_exact(text, type)) return text;
    const Str *s = str_of(text);
    void *data = pyc_try_allocate(1, s->length, s->width, false);
    Str *copy = data ? pyc_instantiate(type, sizeof(Str)) : NULL;
    if (!copy) return PYC_NULL;
    memcpy(data, s->data, (size_t)(s->length * s->width));
    *copy =
        (Str){copy->head, s->length, data, 0, s->width, s->is_ascii, false, is_binary(s) ? PYC_BYTES : PYC_STR};
    return (Value)copy;
}

static __attribute__((noinline)) Value concat_any(const Str *a, const Str *b) {
    if (!a->length || !b->length) return unchanged(a->length ? a : b);
    Str *s = new_str(a->length + b->length, bound_of(a) | bound_of(b));
    if (s) copy_into(s, copy_into(s, 0, a, 0, a->length), b, 0, b->length);
    return (Value)s;
}

Value pyc_str_concat(Value left, Value right) {
    const Str *a = str_of(left), *b = str_of(right);
    if (a->length >= SHORTEST_SHARED && b->length) return pyc_text_append(a, b);
    if (pyc_unlikely(!a->is_ascii || !b->is_ascii || !a->length || !b->length)) return concat_any(a, b);
    Str *s = new_str(a->length + b->length, 0);
    if (s) put_within(put_within(s->data, a, last_block_of(s)), b, last_block_of(s));
    return (Value)s;
}

/* For over 2 KB, glibc before 2.40 uses `rep movsb`, which AMD's processors run several times slower when the target is
 * a few bytes further into its page than the source. Long strings start on a page, so any short prefix brings that about. */
void pyc_copy_long_run(uint8_t *to, const uint8_t *from, int64_t count) {
    enum { PIECE = 2048, PAGE = 4096, NEAR = 32 };
    bool is_just_ahead = ((uintptr_t)to - (uintptr_t)from) % PAGE - 1 < NEAR;
    for (; count > PIECE && is_just_ahead; count -= PIECE, to += PIECE, from += PIECE) memcpy(to, from, PIECE);
    memcpy(to, from, (size_t)count);
}

bool pyc_str_equal(Value left, Value right) {
    const Str *a = str_of(left), *b = str_of(right);
    return a == b ||
           (a->length == b->length && a->width == b->width && same_bytes(a->data, b->data, a->length * a->width));
}

static __attribute__((noinline)) int order_of_units(const Str *a, const Str *b, int64_t count) {
    if ((a->width | b->width) == 1) return memcmp(a->data, b->data, (size_t)count);
    int64_t i = 0, step = BLOCK / a->width;
    while (a->width == b->width && i + step <= count && memcmp(address(a, i), address(b, i), BLOCK) == 0) i += step;
    for (; i < count; i++)
        if (at(a, i) != at(b, i)) return at(a, i) < at(b, i) ? -1 : 1;
    return 0;
}

int pyc_str_order(Value left, Value right) {
    const Str *a = str_of(left), *b = str_of(right);
    int64_t common = smaller(a->length, b->length);
    bool are_narrow = (a->width | b->width) == 1;
    if (pyc_likely(are_narrow)) {
        const uint8_t *x = a->data, *y = b->data;
        uint32_t differences = bits_within(load_block(x, common) != load_block(y, common), common);
        if (differences) return x[__builtin_ctz(differences)] - y[__builtin_ctz(differences)];
    }
    int order = are_narrow && common <= BLOCK ? 0 : order_of_units(a, b, common);
    return order ? order : (a->length > b->length) - (a->length < b->length);
}

/* Both factors of each multiplication are masked by a secret, so input cannot be chosen to zero one of them. */
static uint64_t secrets[2];

static inline uint64_t fold(uint64_t a, uint64_t b) {
    unsigned __int128 product = (unsigned __int128)a * b;
    return (uint64_t)product ^ (uint64_t)(product >> 64);
}

__attribute__((constructor)) static void choose_secrets(void) {
    const char *fixed = getenv("PYTHONHASHSEED");
    uint64_t seeds[2];
    if (fixed && is_ascii_digit((uint8_t)*fixed)) seeds[0] = seeds[1] = strtoull(fixed, NULL, 10);
    else memcpy(seeds, (const void *)getauxval(AT_RANDOM), sizeof seeds);
    secrets[0] = fold(seeds[0] ^ UINT64_C(0x243F6A8885A308D3), UINT64_C(0x9E3779B97F4A7C15));
    secrets[1] = fold(seeds[1] ^ UINT64_C(0x13198A2E03707344), UINT64_C(0xA4093822299F31D1));
}

static inline uint64_t absorb(uint64_t state, const uint8_t *sixteen_bytes) {
    return fold(load64(sixteen_bytes) ^ secrets[0], load64(sixteen_bytes + 8) ^ state);
}

enum { LANES = 4, STRIPE = 16 * LANES };

/* All but the last stripe, in lanes that do not wait for one another. */
static __attribute__((noinline)) uint64_t hash_stripes(const uint8_t *bytes, int64_t size) {
    uint64_t lanes[LANES] = {secrets[1], secrets[1], secrets[1], secrets[1]};
    for (int64_t i = 0; i + STRIPE < size; i += STRIPE)
        for (int lane = 0; lane < LANES; lane++) lanes[lane] = absorb(lanes[lane], bytes + i + 16 * lane);
    return absorb(absorb(secrets[1], (uint8_t *)lanes), (uint8_t *)lanes + 16);
}

static inline uint32_t hash_bytes(const uint8_t *bytes, int64_t size) {
    uint64_t state = secrets[1], a = 0, b = 0;
    if (size > 16) {
        if (pyc_unlikely(size > STRIPE)) state = hash_stripes(bytes, size);
        for (int64_t i = (size - 1) & -STRIPE; i + 16 < size; i += 16) state = absorb(state, bytes + i);
        a = load64(bytes + size - 16);
        b = load64(bytes + size - 8);
    } else if (size >= 4) {
        int64_t inward = size >> 3 << 2; /* four loads cover any size from 4 to 16 with no branch */
        a = (uint64_t)load32(bytes) << 32 | load32(bytes + inward);
        b = (uint64_t)load32(bytes + size - 4) << 32 | load32(bytes + size - 4 - inward);
    } else if (size > 0) {
        a = (uint64_t)bytes[0] << 16 | (uint64_t)bytes[size / 2] << 8 | bytes[size - 1];
    }
    uint32_t hash = (uint32_t)fold(fold(a ^ secrets[0], b ^ state) ^ (uint64_t)size, UINT64_C(0x9E3779B97F4A7C15));
    return hash ? hash : 1;
}

int64_t pyc_str_compute_hash(Value text) {
    Str *s = str_of(text);
    return s->hash = hash_bytes(s->data, s->length * s->width);
}

/* An open-addressed set that is at most half full. */
static struct {
    Value *slots;
    int64_t count, capacity;
} interned;

static Value *interned_slot(Value text) {
    for (int64_t i = pyc_str_hash(text);; i++) {
        Value *slot = &interned.slots[i & (interned.capacity - 1)];
        if (!*slot || (str_of(*slot)->hash == str_of(text)->hash && pyc_str_equal(*slot, text))) return slot;
    }
}

static void grow_interned(void) {
    const Value *old = interned.slots;
    int64_t old_capacity = interned.capacity, capacity = old ? 2 * old_capacity : 1024;
    interned.slots = pyc_allocate((size_t)capacity * sizeof(Value));
    interned.capacity = capacity;
    for (int64_t i = 0; i < old_capacity; i++)
        if (old[i]) *interned_slot(old[i]) = old[i];
}

Value pyc_intern(Value text) {
    if (!text || str_of(text)->is_interned) return text;
    const Str *s = str_of(text);
    if (s->length <= 1 && s->width == 1) return s->length ? pyc_str_item(text, 0) : PYC_EMPTY_STR;
    if (2 * interned.count >= interned.capacity) grow_interned();
    Value *slot = interned_slot(text);
    if (*slot) return *slot;
    if (!(text = unchanged(s))) return PYC_NULL;
    pyc_str_hash(text);
    str_of(text)->is_interned = true;
    interned.count++;
    return *slot = text;
}
