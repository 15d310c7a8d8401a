import type { Metadata } from 'next';

export const metadata: Metadata = { title: 'Courses' };

export { CoursesPage as default } from '@/components/courses/courses-page';
