/**
 * Guesses the fields of dataclasses and other record-like classes from their text. The running program checks each
 * guess, so a wrong one only costs speed.
 */
package dev.pyc.typecheck.records;
