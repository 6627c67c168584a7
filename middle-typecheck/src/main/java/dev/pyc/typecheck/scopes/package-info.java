/** Works out which variable each name means, and which variables outlive their frame. */
package dev.pyc.typecheck.scopes;
