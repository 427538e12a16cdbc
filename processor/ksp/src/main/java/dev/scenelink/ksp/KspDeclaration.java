package dev.scenelink.ksp;

import com.google.devtools.ksp.symbol.KSNode;
import dev.scenelink.processor.internal.declared.Declaration;

/** A declaration that was read from KSP. */
interface KspDeclaration extends Declaration {
  /** The symbol on whose line a problem is shown. */
  KSNode node();
}
