#pragma once
void *Allocate(int size);
