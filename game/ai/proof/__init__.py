"""Proofs that a win or a gain can be forced. They try every move, so that no evaluation has a say in the answer."""
