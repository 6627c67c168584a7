/**
 * The specialised tier: translates hot loops and functions to MIR on raw values, trusting inference only behind guards.
 *
 * <p>A guard that fails leaves through the latest {@link dev.pyc.lowering.specialise.Checkpoint}: the runtime rebuilds
 * the frames as they were there, and the baseline repeats everything since. That is sound because a checkpoint lasts
 * only until the next visible effect. So no error message or rare case is written here: the baseline has them all.
 */
package dev.pyc.lowering.specialise;
