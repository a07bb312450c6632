from tablekeep.cache_scope import CacheScope, cache_recent
from tablekeep.rules.identity_cache import (
    MAX_IDLE_ENTRIES,
    cache_by_identity,
    evict_unused_entries,
)


def test_scopes_do_not_evict_each_others_entries():
    copy_list, first, second = cache_recent(1)(list), [1], [2]
    scope, other_scope = CacheScope(), CacheScope()
    result = scope.run_function(lambda: copy_list(first))
    assert other_scope.run_function(lambda: copy_list(second)) == [2]
    assert scope.run_function(lambda: copy_list(first)) is result
    assert scope.run_function(lambda: copy_list([1])) is not result


def test_only_entries_that_are_unused_for_a_generation_are_evicted():
    copy_list, unused = cache_by_identity(list), [0]
    used = [[index] for index in range(MAX_IDLE_ENTRIES + 1)]

    def check_eviction():
        unused_result, results = copy_list(unused), [*map(copy_list, used)]
        for _ in range(2):
            evict_unused_entries()
            assert all(copy_list(item) is results[item[0]] for item in used)
        assert copy_list(unused) is not unused_result

    CacheScope().run_function(check_eviction)
