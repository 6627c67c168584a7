/* The layers of a file: FileIO holds the descriptor, a Buffered stream holds bytes, and TextIOWrapper converts text. */
#pragma once

#include "../text/codec.h"

enum { DEFAULT_BUFFER_SIZE = 8192 };

/* Every stream starts like this. */
typedef struct Stream {
    Object head;
    bool is_closed; /* a wrapper asks the stream beneath it instead */
    bool is_listed; /* among those that pyc_io_flush_files visits, or exempt from that */
} Stream;

extern Type pyc_io_base_type, pyc_raw_base_type, pyc_buffered_base_type, pyc_text_base_type, pyc_file_type,
    pyc_reader_type, pyc_writer_type, pyc_random_type, pyc_text_stream_type, pyc_bytes_io_type, pyc_string_io_type;

#define STREAM_TYPE(variable, type_name, base_type, Layout, creator)                                                   \
    PYC_TYPE(variable, "_io." type_name), .base = base_type, .size = sizeof(Layout),                                   \
        .flags = PYC_TYPE_SUBCLASSABLE | PYC_TYPE_HAS_DICT | PYC_TYPE_WEAK,                                            \
        .create = {type_name "(*args, **kwargs)", creator}
Value pyc_stream_create(Value type, Value args, Value keywords);

/* call(object, "name", arguments...) */
#define call(object, name, ...)                                                                                        \
    pyc_call_named(PYC_NAME(name), (Value[]){object, ##__VA_ARGS__},                                                   \
                   sizeof((Value[]){object, ##__VA_ARGS__}) / sizeof(Value))

static inline int truth_of(Value result) { return result ? pyc_truth(result) : -1; }
static inline int flag_argument(Value argument, bool otherwise) { return argument ? pyc_truth(argument) : otherwise; }

Type *pyc_unsupported_operation(void);
#define unsupported(message) pyc_raise(pyc_unsupported_operation(), message)
Value pyc_stream_raise_closed(void);
Value pyc_stream_raise_would_block(int64_t written);
int pyc_stream_is_closed(Value stream);                    /* its `closed` attribute */
int pyc_stream_require(Value stream, const char *ability); /* "readable", "writable" or "seekable" */
int pyc_stream_limit(Value size, int64_t *limit);          /* INT64_MAX for None or a negative size */
int pyc_stream_target(Value object, Buffer *target);       /* the argument of readinto() */
Value pyc_stream_close_after_flush(Value self, Value beneath);
Value pyc_stream_name_for_repr(Value self, const char *attribute); /* " name='x'", or "" */
Value pyc_stream_refuse_pickling(Value self);

/* Bytes on their way in or out. */
typedef struct Queue {
    uint8_t *data;
    int64_t start, end, capacity;
} Queue;
static inline int64_t queued(const Queue *queue) { return queue->end - queue->start; }
uint8_t *pyc_queue_reserve(Queue *queue, int64_t count); /* room at the end, or NULL */
int pyc_queue_add(Queue *queue, const void *bytes, int64_t count);
Value pyc_queue_take(Queue *queue, int64_t count); /* as bytes */

/* file.c */

enum { WOULD_BLOCK = -2 };
Value pyc_file_adopt(int descriptor, bool is_writable, Value name);   /* never closes the descriptor */
int64_t pyc_raw_read(Value raw, uint8_t *into, int64_t count);        /* a count, -1 or WOULD_BLOCK */
int64_t pyc_raw_write(Value raw, const uint8_t *from, int64_t count); /* likewise */

/* buffered.c */

Value pyc_buffered_new(Type *type, Value raw, int64_t size);
const Stream *pyc_file_beneath(Value stream); /* the FileIO, if there are only built-in layers down to it; else NULL */

/* newlines.c */

/* The `newline` argument: None, "", "\n", "\r" or "\r\n". */
typedef enum { NEWLINE_TRANSLATED, NEWLINE_ANY, NEWLINE_LF, NEWLINE_CR, NEWLINE_CRLF } Newline;
static inline bool is_universal(Newline newline) { return newline <= NEWLINE_ANY; }
int pyc_newline_named(Value name); /* a Newline; -1, with no error, if it is none of them */
Value pyc_newline_name(Newline newline);
/* The index after the first line end within text[start:stop], or -1. */
int64_t pyc_newline_find(Newline newline, const Str *text, int64_t start, int64_t stop);
Value pyc_newline_normalise(Value text);               /* turns every line end into "\n" */
Value pyc_newline_expand(Newline newline, Value text); /* turns "\n" into the chosen line end */
enum { SEEN_CR = 1, SEEN_LF = 2, SEEN_CRLF = 4 };
unsigned pyc_newline_kinds(const Str *text);
Value pyc_newline_report(unsigned seen); /* the `newlines` attribute */

/* open.c */

void pyc_stream_list(Stream *stream); /* has pyc_io_flush_files visit a stream that now holds unwritten data */
void pyc_stream_flush_at_exit(void);
Value pyc_builtin_open(Value file, Value mode, Value buffering, Value encoding, Value errors, Value newline,
                       Value closefd, Value opener);
