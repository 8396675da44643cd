from hypothesis import given
from hypothesis import strategies as st

from parlour.trap.table.persistent_list import PersistentList


@given(
    st.lists(st.tuples(st.integers(0, 600), st.sampled_from([0, 1, 255, 256, 257, 512, 9999])), max_size=4)
)
def test_a_chain_does_what_a_tuple_does(steps):
    chain, plain = PersistentList(), ()
    for added, kept in steps:
        for item in range(added):
            chain, plain = chain.appended(item), (*plain, item)
        kept = min(kept, len(plain))
        assert chain.since(kept) == plain[kept:]
        chain, plain = chain.first(kept), plain[:kept]
        assert [chain[index] for index in range(-len(chain), len(chain))] == [*plain, *plain]
