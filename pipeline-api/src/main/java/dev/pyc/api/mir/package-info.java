/** The mid-level IR: SSA over machine types, with block parameters and guards. {@code docs/mir.md} is the reference. */
package dev.pyc.api.mir;
