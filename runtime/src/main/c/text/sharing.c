/* Long strs and bytes that borrow their units from another's block.
 *
 * A slice borrows if it is at least half of the block, so it keeps alive no more than twice its size. A sum has a block
 * of its own, perhaps with room to spare. The borrower that ends where the block's contents do can be extended without
 * changing any other, so `s += x` in a loop takes linear time wherever `s` is stored. */
#include "internal.h"

/* Every exact str or bytes of two units or more is one of these, unless its units follow it. */
typedef struct Borrower {
    Str text;
    Str *owner;
    int64_t capacity; /* of the owner's block, in units; 0 if the program can see the owner, so that it cannot grow */
} Borrower;

static inline bool is_exact(const Str *s) {
    return s->head.shape == &pyc_str_type.shape || s->head.shape == &pyc_bytes_type.shape;
}

static inline const Borrower *as_borrower(const Str *s) {
    return is_exact(s) && s->data != s + 1 ? (const Borrower *)s : NULL;
}

static inline Value borrow(Str *owner, int64_t capacity, void *units, int64_t length, bool is_ascii, StrKind kind) {
    Borrower *borrower = pyc_allocate(sizeof *borrower);
    Type *type = kind == PYC_STR ? &pyc_str_type : &pyc_bytes_type;
    *borrower = (Borrower){{{&type->shape}, length, units, 0, owner->width, is_ascii, false, kind}, owner, capacity};
    return (Value)borrower;
}

Value pyc_text_share(const Str *text, int64_t start, int64_t count, StrKind kind) {
    if (count < SHORTEST_SHARED || !is_exact(text)) return PYC_NULL;
    const Borrower *lender = as_borrower(text);
    Str *owner = lender ? lender->owner : (Str *)text;
    if (count < owner->length / 2) return PYC_NULL;
    void *units = address(text, start);
    uint32_t widest = kind == PYC_BYTES ? 0xFF : text->is_ascii ? 0 : pyc_text_widest(units, text->width, count);
    if (width_for(widest) != text->width || (kind == PYC_STR && text->kind == PYC_BYTES && widest > 0x7F))
        return PYC_NULL;
    return borrow(owner, lender ? lender->capacity : 0, units, count, widest < 0x80, kind);
}

static inline bool ends_its_block(const Borrower *b) {
    return b && b->capacity && address(&b->text, b->text.length) == address(b->owner, b->owner->length);
}

static __attribute__((noinline)) Value append_to_copy(const Str *text, const Str *more) {
    int64_t length = text->length + more->length;
    int64_t capacity = ends_its_block(as_borrower(text)) ? 2 * length : length; /* only a repeated append earns room */
    Str *owner = allocate_inline(&pyc_str_type, PYC_STR, capacity, (int)larger(text->width, more->width), false);
    if (!owner) return PYC_NULL;
    owner->length = copy_into(owner, copy_into(owner, 0, text, 0, text->length), more, 0, more->length);
    return borrow(owner, capacity, owner->data, length, text->is_ascii && more->is_ascii, text->kind);
}

Value pyc_text_append(const Str *text, const Str *more) {
    const Borrower *last = as_borrower(text);
    if (!ends_its_block(last) || more->width > text->width) return append_to_copy(text, more);
    Str *owner = last->owner;
    if (more->length + BLOCK > last->capacity - owner->length) return append_to_copy(text, more);
    if (pyc_likely(owner->width == 1)) put_bytes((uint8_t *)owner->data + owner->length, more->data, more->length);
    else copy_into(owner, owner->length, more, 0, more->length);
    owner->length += more->length;
    bool is_ascii = text->is_ascii && more->is_ascii;
    return borrow(owner, last->capacity, text->data, text->length + more->length, is_ascii, text->kind);
}
