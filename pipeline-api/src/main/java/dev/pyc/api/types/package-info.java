/**
 * What inference expects a program's values to be. Every type here is a guess: code that relies on one tests it first,
 * and goes back to the baseline if it is wrong. So a poor guess costs time, and never changes a result.
 */
package dev.pyc.api.types;
