/* Passing control between the baseline and specialised code. */
#include "pyc.h"

int64_t pyc_enter_loop(Value *frame, int64_t resume);

int64_t pyc_enter_loop(Value *frame, int64_t resume) {
    return ((Function *)frame[PYC_FRAME_FUNCTION])->code->loops(frame, resume);
}
