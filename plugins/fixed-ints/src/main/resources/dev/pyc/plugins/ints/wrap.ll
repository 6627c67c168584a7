; Wraps a Python value if it is an exact int. The runtime's value.h describes the tags.

@pyc_int_type = external global i8
declare i64 @pyc_int_low_bits(i64)
declare i64 @pyc_int_from_wide(i128)

define i64 @pyc_wrap_i32(i64 %value) {
  %result = call i64 @wrap(i64 %value, i64 32)
  ret i64 %result
}

define i64 @pyc_wrap_i64(i64 %value) {
  %result = call i64 @wrap(i64 %value, i64 0)
  ret i64 %result
}

define internal i64 @wrap(i64 %value, i64 %spare_bits) alwaysinline {
  %tag = and i64 %value, 3
  switch i64 %tag, label %small [ i64 0, label %object
                                  i64 2, label %unchanged ]
small:
  %number = ashr i64 %value, 1
  br label %int
object:
  %address = inttoptr i64 %value to ptr
  %shape = load ptr, ptr %address
  %is_int = icmp eq ptr %shape, @pyc_int_type
  br i1 %is_int, label %big, label %unchanged
big:
  %low_bits = call i64 @pyc_int_low_bits(i64 %value)
  br label %int
int:
  %bits = phi i64 [ %number, %small ], [ %low_bits, %big ]
  %at_top = shl i64 %bits, %spare_bits
  %wrapped = ashr i64 %at_top, %spare_bits
  %doubled = shl i64 %wrapped, 1
  %halved = ashr i64 %doubled, 1
  %fits = icmp eq i64 %halved, %wrapped
  br i1 %fits, label %tagged, label %boxed
tagged:
  %word = or i64 %doubled, 1
  ret i64 %word
boxed:
  %wide = sext i64 %wrapped to i128
  %box = call i64 @pyc_int_from_wide(i128 %wide)
  ret i64 %box
unchanged:
  ret i64 %value
}
