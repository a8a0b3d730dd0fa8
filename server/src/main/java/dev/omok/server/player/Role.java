package dev.omok.server.player;

/** Who may call a route. */
public enum Role {
  /** Anyone. A good token says who is calling, and any other is ignored. */
  ANYONE,
  /** Anyone, but a token that is sent must be good. */
  VISITOR,
  /** Any guest or account with a good token, even one that is banned. */
  SIGNED_IN,
  /** A guest or an account that is not banned or barred. */
  PLAYER,
  /** An account that is not banned. */
  ACCOUNT,
  /** Whoever has {@code OMOK_ADMIN_TOKEN}. Without that setting, the route does not exist. */
  OPERATOR
}
