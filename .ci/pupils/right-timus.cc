#include <cstdio>

int main() {
#ifndef ONLINE_JUDGE
    freopen("my-test.txt", "r", stdin);
    freopen("my-answer.txt", "w", stdout);
#endif
    int n = 0, l = 0, a = 0, b = 0;
    scanf("%d %d %d %d", &n, &l, &a, &b);
    if (l < n * a || l > n * b) printf("0");
    else for (int i = 0; i < n; i++) printf("%d ", (l + i) / n);
}
