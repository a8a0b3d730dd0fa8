package dev.omok.server.player;

/** Who may call a route. */
public enum Role {
  /** Anyone. A good token says who is calling, and any other is ignored. */
  ANYONE,
  /** Anyone, but a token that is sent must be good. */
  VISITOR,
  /** A guest or an account, even one that is banned. */
  OWNER,
  /** A guest or an account in good standing. */
  PLAYER,
  /** An account in good standing. */
  ACCOUNT,
  /** Whoever has {@code OMOK_ADMIN_TOKEN}. Without that setting, the route does not exist. */
  OPERATOR
}
