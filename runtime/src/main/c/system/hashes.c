/* _native_hashes: the running state of a hash function, from OpenSSL, Nettle or, for BLAKE2, libb2. */
#define OPENSSL_API_COMPAT 10101 /* the functions for one algorithm; the general interface would link 4 MB */
#include <blake2.h>
#include <nettle/hmac.h>
#include <nettle/memops.h>
#include <nettle/nettle-meta.h>
#include <nettle/pbkdf2.h>
#include <nettle/sha3.h>
#include <openssl/md5.h>
#include <openssl/sha.h>

#include "system.h"

/* OpenSSL is the quicker at the commonest functions. This describes one as Nettle describes its own. */
#define FROM_OPENSSL(name, NAME)                                                                                       \
    static void name##_start(void *context) { NAME##_Init(context); }                                                  \
    static void name##_take(void *context, size_t size, const uint8_t *data) { NAME##_Update(context, data, size); }   \
    static void name##_give(void *context, size_t size, uint8_t *out) {                                                \
        uint8_t whole[SHA512_DIGEST_LENGTH];                                                                           \
        NAME##_Final(whole, context);                                                                                  \
        memcpy(out, whole, size);                                                                                      \
    }
FROM_OPENSSL(md5, MD5)
FROM_OPENSSL(sha1, SHA1)
FROM_OPENSSL(sha224, SHA224)
FROM_OPENSSL(sha256, SHA256)
FROM_OPENSSL(sha384, SHA384)
FROM_OPENSSL(sha512, SHA512)

#define ROW(name, Context, digest_size, block_size)                                                                    \
    {#name, sizeof(Context), digest_size, block_size, name##_start, name##_take, name##_give}
static const struct nettle_hash openssl_hashes[] = {
    ROW(md5, MD5_CTX, 16, 64),       ROW(sha1, SHA_CTX, 20, 64),       ROW(sha224, SHA256_CTX, 28, 64),
    ROW(sha256, SHA256_CTX, 32, 64), ROW(sha384, SHA512_CTX, 48, 128), ROW(sha512, SHA512_CTX, 64, 128),
};

/* Where libb2 chooses among several versions, its vector code takes twice as long as its plain code on recent CPUs. */
extern __attribute__((weak)) typeof(blake2b_update) blake2b_update_ref;
extern __attribute__((weak)) typeof(blake2b_final) blake2b_final_ref;
extern __attribute__((weak)) typeof(blake2s_update) blake2s_update_ref;
extern __attribute__((weak)) typeof(blake2s_final) blake2s_final_ref;
#define PLAIN(function) (function##_ref ? function##_ref : function)

/* SHAKE, of which Nettle has the permutation. */
typedef struct Sponge {
    struct sha3_state state;
    size_t rate, position;
} Sponge;

typedef enum { NETTLE, SHAKE, BLAKE2B, BLAKE2S } Family;

typedef struct State {
    Object head;
    Family family;
    const struct nettle_hash *nettle;
    union Context {
        SHA512_CTX sha2;
        struct sha3_224_ctx sha3; /* Nettle's largest */
        Sponge sponge;
        blake2b_state blake2b;
        blake2s_state blake2s;
    } context;
} State;

static Type state_type;

static State *state_new(Family family) {
    State *self = pyc_allocate_raw(sizeof(State));
    *self = (State){.head = {&state_type.shape}, .family = family};
    return self;
}

static void sponge_mix(Sponge *sponge, size_t position, uint8_t byte) {
    sponge->state.a[position / 8] ^= (uint64_t)byte << position % 8 * 8;
}

static void sponge_advance(Sponge *sponge) {
    if (++sponge->position < sponge->rate) return;
    sha3_permute(&sponge->state);
    sponge->position = 0;
}

static void sponge_absorb(Sponge *sponge, const uint8_t *data, size_t size) {
    for (size_t i = 0; i < size; i++, sponge_advance(sponge)) sponge_mix(sponge, sponge->position, data[i]);
}

static void sponge_squeeze(Sponge *sponge, uint8_t *out, size_t size) {
    sponge_mix(sponge, sponge->position, 0x1F);
    sponge_mix(sponge, sponge->position = sponge->rate - 1, 0x80);
    for (size_t i = 0; i < size; i++) {
        sponge_advance(sponge);
        out[i] = (uint8_t)(sponge->state.a[sponge->position / 8] >> sponge->position % 8 * 8);
    }
}

static const struct nettle_hash *hash_named(const char *name) {
    for (size_t i = 0; i < sizeof openssl_hashes / sizeof *openssl_hashes; i++) {
        if (!strcmp(openssl_hashes[i].name, name)) return &openssl_hashes[i];
    }
    if (!strcmp(name, "sha512_224")) return &nettle_sha512_224; /* the list of Nettle 3.8 leaves these two out */
    return !strcmp(name, "sha512_256") ? &nettle_sha512_256 : nettle_lookup_hash(name);
}

/* (state, digest size, block size) for one of Nettle's names, or None. */
static Value start_named(Value name) {
    const struct nettle_hash *hash = hash_named(pyc_str_utf8(name, NULL));
    if (!hash || hash->context_size > sizeof(union Context)) return PYC_NONE;
    State *self = state_new(NETTLE);
    self->nettle = hash;
    hash->init(&self->context);
    return pyc_tuple_of((Value)self, pyc_small(hash->digest_size), pyc_small(hash->block_size));
}

static Value start_shake(Value rate) {
    State *self = state_new(SHAKE);
    self->context.sponge.rate = (size_t)pyc_small_value(rate);
    return (Value)self;
}

/* The size of the parameter block tells the two variants apart. */
static Value start_blake2(Value parameters, Value is_last_node) {
    const void *block = pyc_bytes_data(parameters);
    State *self = state_new(pyc_str_length(parameters) == sizeof(blake2b_param) ? BLAKE2B : BLAKE2S);
    if (self->family == BLAKE2B) {
        blake2b_init_param(&self->context.blake2b, block);
        self->context.blake2b.last_node = is_last_node == PYC_TRUE;
    } else {
        blake2s_init_param(&self->context.blake2s, block);
        self->context.blake2s.last_node = is_last_node == PYC_TRUE;
    }
    return (Value)self;
}

static Value state_update(Value value, Value data) {
    State *self = (State *)value;
    Buffer buffer;
    if (pyc_is_str(data)) return pyc_raise(&pyc_TypeError, "Strings must be encoded before hashing");
    if (!pyc_has_buffer(data)) return pyc_raise(&pyc_TypeError, "object supporting the buffer API required");
    if (pyc_get_buffer(data, &buffer) < 0) return PYC_NULL;
    size_t size = (size_t)buffer.size;
    switch (self->family) {
    case NETTLE: self->nettle->update(&self->context, size, buffer.data); break;
    case SHAKE: sponge_absorb(&self->context.sponge, buffer.data, size); break;
    case BLAKE2B: PLAIN(blake2b_update)(&self->context.blake2b, buffer.data, size); break;
    case BLAKE2S: PLAIN(blake2s_update)(&self->context.blake2s, buffer.data, size); break;
    }
    return PYC_NONE;
}

/* `length` is the digest's own size, unless the function is SHAKE. */
static Value state_digest(Value value, Value length) {
    const State *self = (State *)value;
    int64_t size;
    if (pyc_to_index(length, &pyc_OverflowError, &size) < 0) return PYC_NULL;
    if (size < 0) return pyc_raise(&pyc_ValueError, "negative digest length");
    Value digest = pyc_bytes(NULL, size);
    if (!digest) return PYC_NULL;
    union Context context = self->context;
    uint8_t *out = pyc_bytes_data(digest);
    switch (self->family) {
    case NETTLE: self->nettle->digest(&context, (size_t)size, out); break;
    case SHAKE: sponge_squeeze(&context.sponge, out, (size_t)size); break;
    case BLAKE2B: PLAIN(blake2b_final)(&context.blake2b, out, (size_t)size); break;
    case BLAKE2S: PLAIN(blake2s_final)(&context.blake2s, out, (size_t)size); break;
    }
    return digest;
}

static Value state_copy(Value self) {
    return (Value)memcpy(pyc_allocate_raw(sizeof(State)), (State *)self, sizeof(State));
}

static Type state_type = {
    PYC_TYPE(state_type, "_native_hashes.State"),
    .size = sizeof(State),
    .methods =
        (const Method[]){{"update(data)", state_update}, {"digest(length)", state_digest}, {"copy()", state_copy}, {0}},
};

typedef struct Hmac {
    const struct nettle_hash *hash;
    union Context outer, inner, running;
} Hmac;

static void hmac_take(void *context, size_t size, const uint8_t *data) {
    Hmac *hmac = context;
    hmac_update(&hmac->running, hmac->hash, size, data);
}

static void hmac_give(void *context, size_t size, uint8_t *out) {
    Hmac *hmac = context;
    hmac_digest(&hmac->outer, &hmac->inner, &hmac->running, hmac->hash, size, out);
}

/* PBKDF2 with the hash function of a state. The password and the salt are bytes, and the numbers positive. */
static Value derive_key(Value state, Value password, Value salt, Value iterations, Value length) {
    Hmac hmac = {.hash = ((State *)state)->nettle};
    int rounds, size;
    if (!hmac.hash) return pyc_raise(&pyc_ValueError, "unsupported hash type");
    if (pyc_to_c_int(iterations, &rounds) < 0 || pyc_to_c_int(length, &size) < 0) return PYC_NULL;
    Value key = pyc_bytes(NULL, size);
    if (!key) return PYC_NULL;
    hmac_set_key(&hmac.outer, &hmac.inner, &hmac.running, hmac.hash, pyc_str_length(password),
                 pyc_bytes_data(password));
    pbkdf2(&hmac, hmac_take, hmac_give, hmac.hash->digest_size, rounds, pyc_str_length(salt), pyc_bytes_data(salt),
           size, pyc_bytes_data(key));
    return key;
}

/* Takes a time that depends on the lengths alone. */
static Value are_equal(Value left, Value right) {
    Buffer a, b;
    if (pyc_get_buffer(left, &a) < 0 || pyc_get_buffer(right, &b) < 0) return PYC_NULL;
    return pyc_bool(nettle_memeql_sec(a.size == b.size ? a.data : b.data, b.data, (size_t)b.size) & (a.size == b.size));
}

static const Method functions[] = {
    {"are_equal(left, right)", are_equal},
    {"derive_key(state, password, salt, iterations, length)", derive_key},
    {"start_blake2(parameters, is_last_node)", start_blake2},
    {"start_named(name)", start_named},
    {"start_shake(rate)", start_shake},
    {0},
};

const NativeModule pyc_native_hashes = {"_hashlib", functions, (Type *const[]){&state_type, NULL}, NULL};
