/* Only debuggers and profilers unwind the stack, so a build without -g needs no tables for that. */
SECTIONS { /DISCARD/ : { EXCLUDE_FILE(*crtbeginT.o *crtend.o) *(.eh_frame) *(.gcc_except_table*) } } INSERT AFTER .text;
