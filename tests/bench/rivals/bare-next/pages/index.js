export const getServerSideProps = () => ({ props: {} });

export default function Empty() {
  return null;
}
