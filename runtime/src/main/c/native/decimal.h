/* The finite arithmetic of `decimal`. Infinities, NaNs and results near a context's limits are left to its Python half.
 */
#pragma once

#include "pyc.h"

typedef struct Decimal {
    Object head;
    Value coefficient; /* a non-negative int */
    int64_t exponent;
    bool is_negative;
    uint8_t kind; /* 0 if it is finite */
} Decimal;

/* As in decimal/_context.py. */
enum { DECIMAL_INEXACT = 64, DECIMAL_ROUNDED = 128 };

Value pyc_decimal_new(bool is_negative, Value coefficient, int64_t exponent);

Value pyc_ten_to(int64_t exponent);
int64_t pyc_digit_count(Value number);
/* The coefficient without its last digits, rounded by the named mode. It adds to *signals. */
Value pyc_drop_digits(bool is_negative, Value coefficient, int64_t count, Value rounding, int *signals);
Value pyc_without_zeros(Value coefficient, int64_t *exponent, int64_t limit);

/* An exact result, rounded to the context's precision and brought within its limits. */
Value pyc_decimal_fit(Value context, bool is_negative, Value coefficient, int64_t exponent);

/* These take finite operands, and round as the context says. */
Value pyc_decimal_sum(Value context, const Decimal *a, const Decimal *b, bool b_is_negative);
Value pyc_decimal_product(Value context, const Decimal *a, const Decimal *b);
Value pyc_decimal_quotient(Value context, const Decimal *a, const Decimal *b); /* b is not zero */
/* These three give PYC_DONE if an operand or the result is not an everyday number. */
Value pyc_decimal_whole_division(Value context, const Decimal *a, const Decimal *b, bool gives_remainder);
Value pyc_decimal_power(Value context, const Decimal *a, int32_t count);
Value pyc_decimal_quantize(Value context, const Decimal *a, int64_t exponent, Value rounding);
/* -1, 0 or 1 as a small int. */
Value pyc_decimal_order(const Decimal *a, const Decimal *b);
